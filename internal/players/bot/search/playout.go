package search

import (
	"context"
	"slices"

	"fftcg/internal/basics/schedule"
	"fftcg/internal/rules/engine"
)

// A batch is the worlds that are played before the tree learns from them. Threads share out a batch, so that their
// number changes nothing. It grows as each world comes to matter less.
const leastBatch, mostBatch, batchShare = 4, 32, 32

// unfinished is the result of a playout that the clock stopped.
const unfinished = -1

// playOut plays each move in so many more worlds, or in as many batches as the round has time for. It gives the
// number of worlds in which every move was played to the end.
func (r *race) playOut(field []*entrant, worlds int, round Clock) (played int) {
	for played < worlds {
		before := r.clock.Spent()
		size := min(worlds-played, mostBatch, max(leastBatch, len(field[0].results)/batchShare))
		finished := r.playBatch(field, size)
		if first := r.used == 0; first && (r.clock.Spent()-before)*leastForTree > float64(size*len(field)) {
			r.exploring = false // at this pace, the time will run out before the tree has learnt anything
		}
		r.used, played = r.used+uint64(size), played+finished
		if finished < size || round.Up() || r.tired() {
			break
		}
	}
	return played
}

// playBatch plays each move in so many worlds, and keeps those that were finished before the clock ran out.
func (r *race) playBatch(field []*entrant, size int) (finished int) {
	done := len(field[0].results)
	for _, e := range field {
		e.results = append(e.results, make([]float32, size)...)
	}
	r.share(size*len(field), func(w *worker, job int) {
		e, i := field[job%len(field)], job/len(field)
		e.results[done+i] = r.playout(w, r.used+uint64(i), e, &e.paths[i])
	})
	finished = size
	for _, e := range field {
		if i := slices.Index(e.results[done:], unfinished); i >= 0 {
			finished = min(finished, i)
		}
	}
	for _, e := range field {
		e.results = e.results[:done+finished]
	}
	r.learn(field, done)
	return finished
}

// learn gives the tree the results from the given one on. How the other moves fared in a world shows its luck.
func (r *race) learn(field []*entrant, from int) {
	for _, e := range field {
		for _, x := range e.results[from:] {
			e.total += x
		}
	}
	seen := len(field[0].results)
	for i := from; i < seen; i++ {
		var luck float32
		for _, e := range field {
			luck += e.results[i] - e.total/float32(seen)
		}
		for _, e := range field {
			others := (luck - e.results[i] + e.total/float32(seen)) / float32(max(1, len(field)-1))
			r.tree.learn(e.paths[i-from], e.results[i]-others)
		}
	}
}

// share runs so many jobs on the workers.
func (r *race) share(jobs int, do func(w *worker, job int)) {
	_ = schedule.Each(context.Background(), len(r.workers), jobs, func(w, job int) error { // nothing here fails
		do(r.worker(w), job)
		return nil
	})
}

// playout makes a move in the given world, lets the tree and then the guide play both seats, and values where
// that ends. A playout that panics says nothing about the move.
func (r *race) playout(w *worker, world uint64, e *entrant, path *[]uint64) (result float32) {
	defer func() {
		if cause := recover(); cause != nil {
			r.report(cause)
			result = 0.5
		}
	}()
	g, at := &w.game, e.name
	*path = append((*path)[:0], at)
	if r.clock.Up() {
		return unfinished
	}
	if w.holds != world+1 {
		w.holds = 0
		r.worlds(world, &w.world)
		w.holds = world + 1
	}
	g.CopyFrom(&w.world)
	w.guide.Meet()
	inTree := follow(g, e.Choices) && r.exploring && r.tree[at].visits >= ripe
	moves := 0
	for ; !g.Over() && moves < maxPlayout && !reached(g, r.until); moves++ {
		if (moves+1)%movesBetweenLooks == 0 && r.clock.Up() {
			return unfinished
		}
		if !inTree || !branches(g) {
			g.Apply(w.guide.Choose(g))
			continue
		}
		var choice int
		choice, at = r.tree.descend(at, g, w.guide.Rate(g), r.seat)
		*path, inTree = append(*path, at), r.tree[at].visits >= ripe
		g.Apply(choice)
	}
	r.choices.Add(int64(moves))
	return float32(w.guide.Value(g, r.seat))
}

// reached reports whether a playout has come to the start of a turn, where it is valued.
func reached(g *engine.Game, turn int) bool {
	return g.Turns() >= turn && g.Asking() == engine.Priority && g.StackSize() == 0
}

// follow makes a move's steps, and reports whether this world offered them all.
func follow(g *engine.Game, move []engine.Choice) bool {
	for _, c := range move {
		if g.Play(c, nil) != nil {
			return false
		}
	}
	return true
}
