package ring

// A Pure is a circular list with one link a node: the tail points at the head.
type Pure[T any] struct{ chain[T] }

// Cursor returns a cursor on the head.
func (l *Pure[T]) Cursor() Cursor[T] { return Cursor[T]{list: l, chain: &l.chain, node: l.head} }

// PushFront adds v as the head, and returns its node.
func (l *Pure[T]) PushFront(v T) *Node[T] { return l.link(&Node[T]{Value: v}, nil) }

// PushBack adds v as the tail, and returns its node.
func (l *Pure[T]) PushBack(v T) *Node[T] { return l.link(&Node[T]{Value: v}, l.tail) }

// InsertAfter adds v after at, and returns its node. After the tail, it is the new tail.
func (l *Pure[T]) InsertAfter(at *Node[T], v T) *Node[T] {
	if !l.Contains(at) {
		return nil
	}
	return l.link(&Node[T]{Value: v}, at)
}

// Remove takes n out, after a walk to the node before it, and reports whether it was in the list.
func (l *Pure[T]) Remove(n *Node[T]) bool {
	if !l.Contains(n) {
		return false
	}
	l.unlink(n, nil)
	return true
}

// Transfer removes n and makes that same node the tail of another list.
func (l *Pure[T]) Transfer(n *Node[T], to List[T]) bool { return transfer(l, n, to) }

// Rotate makes the head the node that is k places on, or -k places back. No
// node's link changes.
func (l *Pure[T]) Rotate(k int) {
	for range l.reduce(k) {
		l.setTail(l.head)
		l.setHead(l.head.next)
	}
}

func (l *Pure[T]) link(n, after *Node[T]) *Node[T] {
	l.adopt(n)
	switch {
	case l.head == nil:
		l.setNext(n, n)
		l.setHead(n)
		l.setTail(n)
	case after == nil:
		l.setNext(n, l.head)
		l.setNext(l.tail, n)
		l.setHead(n)
	default:
		l.setNext(n, after.next)
		l.setNext(after, n)
		if after == l.tail {
			l.setTail(n)
		}
	}
	return n
}

func (l *Pure[T]) unlink(n, hint *Node[T]) {
	if l.length == 1 {
		l.setHead(nil)
		l.setTail(nil)
	} else {
		before := l.before(n, hint)
		l.setNext(before, n.next)
		switch n {
		case l.head:
			l.setHead(n.next)
		case l.tail:
			l.setTail(before)
		}
	}
	l.setNext(n, nil)
	l.disown(n)
}
