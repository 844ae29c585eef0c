package engine

import (
	"fmt"
	"slices"

	"fftcg/internal/cards/program"
	"fftcg/internal/rules/core"
)

// Knows reports whether a seat can tell what a card is. Nobody, a spectator, knows what both seats do.
func (g *Game) Knows(s Seat, c Card) bool { return g.Known(s).Has(c) }

// Known is the cards that a seat can tell. In a deck it also knows where they lie, except during a search.
func (g *Game) Known(s Seat) Set { return g.knowledge.Known(s) }

// TimesHidden changes whenever someone loses track of a card. An id made from a card and this number therefore
// follows no card through a shuffle.
func (g *Game) TimesHidden(c Card) uint8 { return g.knowledge.TimesHidden(c) }

// Sample turns the game into a random one of those that look the same to a seat: it deals the cards that
// the seat does not know afresh among their places, and reseeds every later shuffle. The result depends
// on the seed and on which cards those are, never on where they really lie.
//
// The decision must be the seat's own, or a Priority, attack or block decision.
func (g *Game) Sample(s Seat, seed uint64) {
	z := &g.pos.Zones
	g.chance = core.NewChance(SeedOf(seed))
	dice := g.chance.Roll()
	defer dice.PutAway()
	hidden, prints := g.hiddenFrom(s), *g.pos.Layers.Prints()
	for owner := range Seat(2) {
		for _, cards := range [...]Set{z.In(program.LBDeck), z.All().Minus(z.In(program.LBDeck))} {
			redeal(g, cards.And(hidden).And(z.Owned(owner)), &prints, dice)
		}
	}
	g.pos.Layers.Reprint(hidden, &prints)
	g.reprinted()
}

// Resample brings a sample up to date with the game that it was made from, and keeps what it dealt. That is quicker
// than another Sample, but it reports false and does nothing if the seat has learnt or lost track of a card since.
func (g *Game) Resample(from *Game, s Seat) bool {
	hidden := from.hiddenFrom(s)
	if g.pos.Layers.Pool() != from.pos.Layers.Pool() || g.hiddenFrom(s) != hidden {
		return false
	}
	dealt, chance := g.pos.Layers, g.chance
	g.CopyFrom(from)
	g.chance = chance
	g.pos.Layers.ReprintAs(hidden, &dealt)
	g.reprinted()
	return true
}

func (g *Game) hiddenFrom(s Seat) Set { return g.pos.Zones.All().Minus(g.Known(s)) }

func redeal(g *Game, cards Set, prints *[MaxCards]core.Print, dice *core.Dice) {
	var places [MaxCards]Card
	var room [MaxCards]core.Print
	pile := room[:0]
	for c := range cards.All() {
		pile = append(pile, prints[c])
	}
	slices.Sort(pile)
	core.Shuffle(dice, pile)
	for i, c := range g.InOrder(places[:0], cards) {
		prints[c] = pile[i]
	}
}

// reprinted follows a change to what hidden cards are. No rule process can come of that.
func (g *Game) reprinted() {
	due := g.pos.Due
	g.pos.Recompute()
	g.pos.Due = due
	g.priority.renew(g)
}

func (g *Game) unknownTo(s Seat) Set { return g.pos.Zones.Owned(s.Other()).Minus(g.Known(s)) }

// Unknown counts the opponent's cards that a seat does not know: outside the LB deck, and in it.
func (g *Game) Unknown(s Seat) (main, lb int) {
	hidden := g.unknownTo(s)
	lb = hidden.And(g.pos.Zones.In(program.LBDeck)).Count()
	return hidden.Count() - lb, lb
}

// Assume replaces the opponent's cards that a seat does not know by a guess, as many as Unknown counts.
// It is for games in which lists are closed: follow it with Sample.
func (g *Game) Assume(s Seat, guess Deck) error {
	if main, lb := g.Unknown(s); len(guess.Main) != main || len(guess.LB) != lb {
		return fmt.Errorf("the guess has %d and %d cards, where %d and %d are unknown",
			len(guess.Main), len(guess.LB), main, lb)
	}
	known := g.pos.Layers.Pool().Size()
	if known+len(guess.Main)+len(guess.LB) >= core.PoolSize {
		return fmt.Errorf("a game holds at most %d different cards", core.PoolSize-2)
	}
	pool, hidden := g.pos.Layers.Pool().Clone(), g.unknownTo(s)
	var prints [MaxCards]core.Print
	for c := range hidden.All() {
		list := &guess.Main
		if g.ZoneOf(c) == program.LBDeck {
			list = &guess.LB
		}
		// A guess gets a place of its own in the pool, so that its number does not tell whether it is right.
		prints[c] = pool.Add((*list)[0], core.Print(known))
		*list = (*list)[1:]
	}
	pool.Index()
	g.pos.Layers.UsePool(pool)
	g.pos.Layers.Reprint(hidden, &prints)
	g.reprinted()
	return nil
}
