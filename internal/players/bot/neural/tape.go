package neural

import (
	"slices"

	"fftcg/internal/players/bot/kernel"
)

// Vector is a place on a tape. The zero Vector is none, and adds nothing.
type Vector struct{ from, to int32 }

// None reports whether there is no vector.
func (v Vector) None() bool { return v.to == 0 }

// Part is the i-th of a vector's runs of some width.
func (v Vector) Part(i, width int) Vector {
	return Vector{v.from + int32(i*width), v.from + int32((i+1)*width)}
}

func (v Vector) in(numbers []float32) []float32 { return numbers[v.from:v.to] }

// Tape works out vectors from a model's weights. A vector is made, added to, perhaps rectified, and from then on
// only read. While it is Learning, the tape notes each step so that Backward can find the gradient.
type Tape struct {
	Weights  []float32
	Learning bool

	values, blame []float32
	terms         []kernel.Term
	steps         []step
}

type step struct {
	layer   *Layer
	out, in Vector // for a gather, in is a run of terms
	times   float32
	op      op
}

type op uint8

const (
	mix op = iota
	gather
	add
	rectify
)

// NewTape makes a tape with room for so many numbers, beyond which it grows.
func NewTape(weights []float32, room int) Tape {
	return Tape{Weights: weights, values: make([]float32, 0, room)}
}

// Clear forgets every vector.
func (t *Tape) Clear() {
	t.values, t.blame, t.terms, t.steps = t.values[:0], t.blame[:0], t.terms[:0], t.steps[:0]
}

// Mark notes how far the tape has got.
func (t *Tape) Mark() int { return len(t.values) }

// Rewind frees the vectors made since a mark. A learning tape keeps them.
func (t *Tape) Rewind(mark int) {
	if !t.Learning {
		t.values = t.values[:mark]
	}
}

// New makes a vector of zeros.
func (t *Tape) New(width int) Vector {
	from := len(t.values)
	t.values = append(t.values, make([]float32, width)...)
	return Vector{int32(from), int32(from + width)}
}

// Constant makes a vector of the given numbers.
func (t *Tape) Constant(numbers []float32) Vector {
	from := len(t.values)
	t.values = append(t.values, numbers...)
	return Vector{int32(from), int32(len(t.values))}
}

// Copy makes a vector that starts as another.
func (t *Tape) Copy(v Vector) Vector {
	out := t.Constant(t.Numbers(v))
	t.note(step{op: add, out: out, in: v, times: 1})
	return out
}

// Numbers shows a vector until the next one is made.
func (t *Tape) Numbers(v Vector) []float32 { return v.in(t.values) }

func (t *Tape) note(s step) {
	if t.Learning {
		t.steps = append(t.steps, s)
	}
}

// Mix adds to out a dense layer's response to in.
func (t *Tape) Mix(out Vector, l *Layer, in Vector) {
	if !in.None() {
		kernel.Mix(out.in(t.values), l.of(t.Weights), in.in(t.values))
		t.note(step{op: mix, layer: l, out: out, in: in})
	}
}

// Gather adds to out a sparse layer's response to some terms.
func (t *Tape) Gather(out Vector, l *Layer, terms []kernel.Term) {
	kernel.Gather(out.in(t.values), l.of(t.Weights), terms)
	if t.Learning {
		from := len(t.terms)
		t.terms = append(t.terms, terms...)
		t.note(step{op: gather, layer: l, out: out, in: Vector{int32(from), int32(len(t.terms))}})
	}
}

// Add adds to out a multiple of in.
func (t *Tape) Add(out, in Vector, times float32) {
	kernel.Add(out.in(t.values), in.in(t.values), times)
	t.note(step{op: add, out: out, in: in, times: times})
}

// Rectify raises a vector's negative numbers to zero.
func (t *Tape) Rectify(v Vector) {
	kernel.Mask(v.in(t.values), v.in(t.values))
	t.note(step{op: rectify, out: v})
}

// Output is an output layer's response to a vector.
func (t *Tape) Output(l *Layer, in Vector) float32 {
	return kernel.Dot(l.of(t.Weights), in.in(t.values))
}

// Blame says how fast the loss grows with an Output. Once every output that matters has been blamed, call Backward.
func (t *Tape) Blame(gradient []float32, l *Layer, in Vector, slope float32) {
	t.blame = append(t.blame, make([]float32, len(t.values)-len(t.blame))...)
	kernel.Add(l.of(gradient), in.in(t.values), slope)
	kernel.Add(in.in(t.blame), l.of(t.Weights), slope)
}

// Backward adds the rest of the loss's gradient.
func (t *Tape) Backward(gradient []float32) {
	if len(t.blame) == 0 {
		return
	}
	for i := len(t.steps) - 1; i >= 0; i-- {
		s := &t.steps[i]
		blame := s.out.in(t.blame)
		if !slices.ContainsFunc(blame, func(x float32) bool { return x != 0 }) {
			continue
		}
		switch s.op {
		case mix:
			kernel.Spread(blame, s.layer.of(gradient), s.in.in(t.values))
			kernel.Dots(s.in.in(t.blame), s.layer.of(t.Weights), blame)
		case gather:
			kernel.Scatter(blame, s.layer.of(gradient), t.terms[s.in.from:s.in.to])
		case add:
			kernel.Add(s.in.in(t.blame), blame, s.times)
		case rectify:
			kernel.Mask(blame, s.out.in(t.values))
		}
	}
}
