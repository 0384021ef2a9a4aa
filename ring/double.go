package ring

import "iter"

// A Double is a circular list with two links a node: the head's previous is the
// tail, and the tail's next is the head.
type Double[T any] struct{ chain[T] }

// Cursor returns a cursor on the head.
func (l *Double[T]) Cursor() Cursor[T] { return Cursor[T]{list: l, chain: &l.chain, node: l.head} }

// PushFront adds v as the head, and returns its node.
func (l *Double[T]) PushFront(v T) *Node[T] { return l.link(&Node[T]{Value: v}, nil) }

// PushBack adds v as the tail, and returns its node.
func (l *Double[T]) PushBack(v T) *Node[T] { return l.link(&Node[T]{Value: v}, l.tail) }

// InsertAfter adds v after at, and returns its node. After the tail, it is the new tail.
func (l *Double[T]) InsertAfter(at *Node[T], v T) *Node[T] {
	if !l.Contains(at) {
		return nil
	}
	return l.link(&Node[T]{Value: v}, at)
}

// Remove takes n out, in constant time, and reports whether it was in the list.
func (l *Double[T]) Remove(n *Node[T]) bool {
	if !l.Contains(n) {
		return false
	}
	l.unlink(n, nil)
	return true
}

// Transfer removes n and makes that same node the tail of another list.
func (l *Double[T]) Transfer(n *Node[T], to List[T]) bool { return transfer(l, n, to) }

// InsertBefore adds v before at, and returns its node. Before the head, it is the new head.
func (l *Double[T]) InsertBefore(at *Node[T], v T) *Node[T] {
	if !l.Contains(at) {
		return nil
	}
	return l.link(&Node[T]{Value: v}, l.preceding(at))
}

// Backward yields the nodes once round, from tail to head. The loop may remove
// them, as in [Double.Nodes].
func (l *Double[T]) Backward() iter.Seq[*Node[T]] {
	return func(yield func(*Node[T]) bool) {
		l.walk(l.tail, l.head, l.preceding, yield)
	}
}

// Rotate makes the head the node that is k places on, or -k places back. It goes
// the shorter way round, and no node's links change.
func (l *Double[T]) Rotate(k int) {
	steps := l.reduce(k)
	for ; steps > 0; steps-- {
		l.setTail(l.head)
		l.setHead(l.head.next)
	}
	for ; steps < 0; steps++ {
		l.setHead(l.tail)
		l.setTail(l.tail.prev)
	}
}

func (l *Double[T]) link(n, after *Node[T]) *Node[T] {
	l.adopt(n)
	if l.head == nil {
		l.setNext(n, n)
		l.setPrev(n, n)
		l.setHead(n)
		l.setTail(n)
		return n
	}
	before := after
	if after == nil {
		before = l.tail
	}
	l.setNext(n, before.next)
	l.setPrev(n, before)
	l.setPrev(before.next, n)
	l.setNext(before, n)
	switch after {
	case nil:
		l.setHead(n)
	case l.tail:
		l.setTail(n)
	}
	return n
}

func (l *Double[T]) unlink(n, _ *Node[T]) {
	if l.length == 1 {
		l.setHead(nil)
		l.setTail(nil)
	} else {
		l.setNext(n.prev, n.next)
		l.setPrev(n.next, n.prev)
		switch n {
		case l.head:
			l.setHead(n.next)
		case l.tail:
			l.setTail(n.prev)
		}
	}
	l.setNext(n, nil)
	l.setPrev(n, nil)
	l.disown(n)
}

// reduce goes backward when that is shorter.
func (l *Double[T]) reduce(k int) int {
	k = l.chain.reduce(k)
	if k > l.length/2 {
		k -= l.length
	}
	return k
}

func (l *Double[T]) preceding(n *Node[T]) *Node[T] {
	switch n {
	case nil:
		return l.tail
	case l.head:
		return nil
	}
	return n.prev
}
