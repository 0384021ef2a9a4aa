package ring

// An Open is a list with one link a node, whose tail points at nil. It is
// circular to its cursors, which go back to the head when they run off the end.
type Open[T any] struct{ chain[T] }

// Cursor returns a cursor on the head.
func (l *Open[T]) Cursor() Cursor[T] { return Cursor[T]{list: l, chain: &l.chain, node: l.head} }

// PushFront adds v as the head, and returns its node.
func (l *Open[T]) PushFront(v T) *Node[T] { return l.link(&Node[T]{Value: v}, nil) }

// PushBack adds v as the tail, and returns its node.
func (l *Open[T]) PushBack(v T) *Node[T] { return l.link(&Node[T]{Value: v}, l.tail) }

// InsertAfter adds v after at, and returns its node. After the tail, it is the new tail.
func (l *Open[T]) InsertAfter(at *Node[T], v T) *Node[T] {
	if !l.Contains(at) {
		return nil
	}
	return l.link(&Node[T]{Value: v}, at)
}

// Remove takes n out, after a walk to the node before it, and reports whether it was in the list.
func (l *Open[T]) Remove(n *Node[T]) bool {
	if !l.Contains(n) {
		return false
	}
	l.unlink(n, nil)
	return true
}

// Transfer removes n and makes that same node the tail of another list.
func (l *Open[T]) Transfer(n *Node[T], to List[T]) bool { return transfer(l, n, to) }

// Rotate makes the head the node that is k places on, or -k places back. It
// closes the circle, and opens it again at the new tail.
func (l *Open[T]) Rotate(k int) {
	steps := l.reduce(k)
	if steps == 0 {
		return
	}
	l.setNext(l.tail, l.head)
	for range steps {
		l.setTail(l.head)
		l.setHead(l.head.next)
	}
	l.setNext(l.tail, nil)
}

func (l *Open[T]) link(n, after *Node[T]) *Node[T] {
	l.adopt(n)
	if after == nil {
		l.setNext(n, l.head)
		l.setHead(n)
	} else {
		l.setNext(n, after.next)
		l.setNext(after, n)
	}
	if n.next == nil {
		l.setTail(n)
	}
	return n
}

func (l *Open[T]) unlink(n, hint *Node[T]) {
	if n == l.head {
		l.setHead(n.next)
		if n == l.tail {
			l.setTail(nil)
		}
	} else {
		before := l.before(n, hint)
		l.setNext(before, n.next)
		if n == l.tail {
			l.setTail(before)
		}
	}
	l.setNext(n, nil)
	l.disown(n)
}
