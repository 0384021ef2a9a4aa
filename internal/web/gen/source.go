package main

import (
	"go/ast"
	"go/parser"
	"go/token"
	"path/filepath"
	"reflect"
	"strconv"
	"strings"
)

const module = "github.com/ronda-games/ronda/"

// A source is what reflection cannot tell of a package's types.
type source struct {
	docs      map[string]string   // by "Type" and "Type.Field"
	constants map[string][]string // the strings declared with each type
}

// sources reads each package once, by import path.
type sources map[string]*source

func (all sources) of(t reflect.Type) (*source, error) {
	if known, ok := all[t.PkgPath()]; ok {
		return known, nil
	}
	s := &source{docs: map[string]string{}, constants: map[string][]string{}}
	all[t.PkgPath()] = s
	folder, ours := strings.CutPrefix(t.PkgPath(), module)
	if !ours {
		return s, nil
	}
	paths, _ := filepath.Glob(filepath.Join("..", "..", folder, "*.go"))
	for _, path := range paths {
		if strings.HasSuffix(path, "_test.go") {
			continue
		}
		file, err := parser.ParseFile(token.NewFileSet(), path, nil, parser.ParseComments|parser.SkipObjectResolution)
		if err != nil {
			return s, err
		}
		for _, declaration := range file.Decls {
			if group, ok := declaration.(*ast.GenDecl); ok {
				s.read(group)
			}
		}
	}
	return s, nil
}

func (s *source) read(group *ast.GenDecl) {
	for _, spec := range group.Specs {
		switch spec := spec.(type) {
		case *ast.TypeSpec:
			s.docs[spec.Name.Name] = prose(spec.Doc, group.Doc)
			if structure, ok := spec.Type.(*ast.StructType); ok {
				for _, field := range structure.Fields.List {
					for _, name := range field.Names {
						s.docs[spec.Name.Name+"."+name.Name] = prose(field.Doc, field.Comment)
					}
				}
			}
		case *ast.ValueSpec:
			kind, ok := spec.Type.(*ast.Ident)
			if !ok || group.Tok != token.CONST {
				continue
			}
			for _, value := range spec.Values {
				if literal, ok := value.(*ast.BasicLit); ok && literal.Kind == token.STRING {
					text, _ := strconv.Unquote(literal.Value) // the parser has checked it
					s.constants[kind.Name] = append(s.constants[kind.Name], text)
				}
			}
		}
	}
}

// prose returns the first of the comments that is there, on one line.
func prose(comments ...*ast.CommentGroup) string {
	for _, comment := range comments {
		if comment != nil {
			return strings.Join(strings.Fields(comment.Text()), " ")
		}
	}
	return ""
}
