package bot

import (
	"slices"

	"fftcg/internal/cards/card"
	"fftcg/internal/cards/program"
	"fftcg/internal/players/bot/policy"
	"fftcg/internal/players/bot/search"
	"fftcg/internal/rules/engine"
)

// searchingBot is hard or expert. It searches for a whole move, and then makes its steps.
type searchingBot struct {
	*senses
	quick     Bot // makes the choices that are not worth a search
	searcher  *search.Searcher
	clock     search.Clock
	positions int // the most to spend on proving a win

	plan   []engine.Choice // the steps still to make
	next   uint64          // the moment at which they hold
	gaveUp int             // the last turn in which it found no forced win
}

// iterationPositions is how many a proof of a win may take for each iteration of the search. They cost about as much.
const iterationPositions = 40

func (b *searchingBot) Choose(g *engine.Game) int {
	if len(b.plan) > 0 && g.Private() && b.next == b.moment(g) {
		i := slices.Index(g.Choices(), b.plan[0])
		b.plan = b.plan[1:]
		if i >= 0 {
			return i
		}
	}
	b.plan = nil
	if len(g.Choices()) == 1 {
		return 0
	}
	moves := b.think(g, false)
	if moves == nil {
		return b.quick.Choose(g)
	}
	b.plan, b.next = moves[0].Choices[1:], b.moment(g)
	return max(0, slices.Index(g.Choices(), moves[0].Choices[0]))
}

// think gives the best moves, or none where a search is not worth its time and none is demanded.
func (b *searchingBot) think(g *engine.Game, demanded bool) []search.Move {
	worthwhile := demanded
	switch g.Asking() {
	case engine.Priority:
		worthwhile = worthwhile || policy.Window(g)
	case engine.Arrange, engine.ChooseElements, engine.OrderTriggers:
	default:
		worthwhile = true
	}
	budget := b.lethalBudget(g, worthwhile)
	if budget == 0 && !worthwhile {
		return nil
	}
	const lethalShare = 0.5 // of the time
	worlds := b.worlds(g)
	var lethal search.Move
	if budget > 0 {
		var found bool
		lethal, found = b.searcher.Lethal(worlds, b.clock.Part(lethalShare), budget)
		if !found {
			b.gaveUp = g.Turns()
		}
	}
	const sure = 0.99
	if lethal.Chance > sure || !worthwhile && lethal.Chance > 0.5 {
		return []search.Move{lethal}
	}
	if !worthwhile {
		return nil
	}
	moves := b.searcher.Moves(worlds, b.clock.Part(1), demanded || lethal.Chance > 0)
	// An attempt that is stopped need not lose the game.
	lethal.Chance += (1 - lethal.Chance) * moves[0].Chance / 2
	if lethal.Choices != nil && lethal.Chance > moves[0].Chance {
		moves = slices.DeleteFunc(moves, func(m search.Move) bool { return slices.Equal(m.Choices, lethal.Choices) })
		return append([]search.Move{lethal}, moves...)
	}
	return moves
}

// lethalBudget is how many positions to spend on looking for a forced win: less, once that has failed in this turn.
func (b *searchingBot) lethalBudget(g *engine.Game, worthwhile bool) int {
	switch {
	case b.gaveUp != g.Turns():
		return worthProving(g, b.positions)
	case worthwhile:
		return worthProving(g, b.positions) / 6
	}
	return 0
}

// worthProving is how many of some positions a forced win is worth looking for: more, the nearer one seems.
func worthProving(g *engine.Game, positions int) int {
	me := g.Decider()
	attackers, _, _ := g.Battle()
	spent := g.Attacked().Minus(attackers)
	bodies := g.Zone(me, program.Field).And(g.OfType(card.Forward | card.Monster)).Minus(spent).Count()
	switch need := search.DamageToWin(g, me); {
	case g.Turn() != me || need > bodies+3:
		return 0
	case need > bodies+1:
		return positions / 6
	}
	return positions
}
