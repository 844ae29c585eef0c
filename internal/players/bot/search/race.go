package search

import (
	"cmp"
	"math"
	"math/bits"
	"slices"
	"sync/atomic"

	"fftcg/internal/rules/engine"
)

// race is sequential halving with common worlds: every move still in it is played out in the same worlds, so that
// luck cancels when two are compared, and after each round the worse half drops out.
type race struct {
	*Searcher
	worlds    Worlds
	clock     Clock
	seat      engine.Seat
	until     int     // the turn at whose start a playout is valued
	trust     float64 // see Outlook
	thorough  bool
	used      uint64       // worlds
	choices   atomic.Int64 // made in playouts
	tree      tree
	exploring bool // playouts follow the tree
}

type entrant struct {
	Move
	trust   float64 // the race's
	results []float32
	total   float32
	paths   [mostBatch][]uint64 // through the tree, in the last batch
}

// run ranks the moves, within so many iterations and the time of the given clock.
func (r *race) run(moves []Move, iterations int, clock Clock) []*entrant {
	const least = 2 // worlds in a round
	all := make([]*entrant, min(len(moves), max(2, iterations/(3*least))))
	for i := range all {
		all[i] = &entrant{Move: moves[i], trust: r.trust}
	}
	for field := all; len(field) > 1 || r.thorough && all[0].results == nil; {
		worlds, rounds := roundSize(field, iterations)
		played := r.playOut(field, worlds, clock.Part(1/float64(rounds)))
		if played == 0 {
			break
		}
		iterations -= played * len(field)
		slices.SortStableFunc(field, func(a, b *entrant) int { return cmp.Compare(b.merit(), a.merit()) })
		if len(field[0].results) > heat || iterations <= heat*len(field) || played < worlds {
			field = field[:min(len(field), max(2, (len(field)+1)/2))]
		}
		field = survivors(field)
		if iterations < len(field) || clock.Up() || r.tired() {
			break
		}
	}
	// A move that dropped out early is placed by how it did against the winner in the worlds that both saw.
	for _, e := range all {
		lead, _ := all[0].lead(e)
		e.Chance = max(0, mean(all[0].results)-max(0, lead))
	}
	slices.SortStableFunc(all[1:], func(a, b *entrant) int { return cmp.Compare(b.Chance, a.Chance) })
	return all
}

// tired reports whether the style's stamina is used up. It is asked only between batches, so threads change nothing.
func (r *race) tired() bool {
	return r.style.Stamina > 0 && r.choices.Load() > int64(r.style.Stamina)*int64(max(r.Iterations, leastForTree))
}

// heat is the worlds of the first round, which drops only what is plainly bad, before much is spent.
const heat = 24

// roundSize is how many worlds the next round has: its share of the iterations, among the rounds that are left.
func roundSize(field []*entrant, iterations int) (worlds, rounds int) {
	seen, rounds := len(field[0].results), max(2, bits.Len(uint(len(field)-1))+1)
	if seen == 0 {
		return max(1, min(heat, iterations/rounds/len(field))), rounds
	}
	if len(field) <= 2 && iterations < 4*seen {
		rounds = 1
	}
	return max(1, iterations/rounds/len(field)), rounds
}

func when(holds bool, n int) int {
	if holds {
		return n
	}
	return 0
}

// merit is the mean result, less an allowance for the guide's doubt that shrinks as the evidence grows.
func (e *entrant) merit() float64 { return mean(e.results) - e.allowance() }

func (e *entrant) allowance() float64 {
	return float64(e.doubt) * (e.trust/math.Sqrt(float64(len(e.results))) + 1e-5)
}

// survivors moves to the front, and gives, the moves that could still turn out better than the first.
func survivors(field []*entrant) []*entrant {
	const enough, negligible = 12, 0.001
	n := 1
	for i, e := range field[1:] {
		lead, spread := field[0].lead(e)
		if len(e.results) < enough || lead+e.allowance()-field[0].allowance()-2*spread < -negligible {
			field[n], field[i+1] = e, field[n]
			n++
		}
	}
	return field[:n]
}

// lead is by how much e did better than other in the worlds that both saw, with the standard error of that.
func (e *entrant) lead(other *entrant) (lead, spread float64) {
	return paired(e.results, other.results)
}

// paired is the mean difference of two runs of results from the same worlds, with its standard error.
func paired(a, b []float32) (lead, spread float64) {
	n := min(len(a), len(b))
	if n == 0 {
		return 0, 0
	}
	var squares float64
	for i := range n {
		d := float64(a[i] - b[i])
		lead, squares = lead+d, squares+d*d
	}
	lead /= float64(n)
	return lead, math.Sqrt(max(0, squares/float64(n)-lead*lead) / float64(n))
}

func mean(results []float32) (sum float64) {
	for _, x := range results {
		sum += float64(x)
	}
	return sum / float64(max(1, len(results)))
}
