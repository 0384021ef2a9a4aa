version: "2"
linters:
  default: standard
  enable:
    - bodyclose
    - copyloopvar
    - errorlint
    - intrange
    - nolintlint
    - revive
    - unconvert
    - usestdlibvars
  exclusions:
    presets:
      - std-error-handling
    rules:
      # The check does not see that these are called through the generic interface List.
      - path: ^ring/
        linters: [unused]
        text: \.(link|unlink|ends|before|adopt|disown|setPrev)`? is unused
    paths:
      - node_modules
formatters:
  enable:
    - gofmt
