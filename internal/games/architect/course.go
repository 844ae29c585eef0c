package architect

import (
	"math/rand/v2"

	"fftcg/internal/cards/card"
	"fftcg/internal/decks/deck"
	"fftcg/internal/decks/theme"
)

// Course is some cards and their themes, from which strong and varied decks are built quickly, to be learnt from.
type Course struct {
	terms  terms
	themes []theme.Theme
}

// NewCourse makes a course of the automated ones among some cards.
func (p *Pool) NewCourse(cards []*card.Card, themes []theme.Theme) *Course {
	t := terms{pool: p, size: deck.MainSize, lbSize: deck.LBSize}
	t.fixed, t.room = make([]int8, len(p.pieces)), make([]int8, len(p.pieces))
	for _, k := range p.piecesOf(cards) {
		if k.automated {
			t.room[k.id] = deck.MaxCopies
		}
	}
	return &Course{t, themes}
}

// Builder gives a deck for each seed, by the worths that ship. It is safe for concurrent use.
func (c *Course) Builder() func(seed uint64) *deck.Deck {
	b := c.terms.pool.believe(Learnt())
	likeliest := b.taste()
	return func(seed uint64) *deck.Deck { return c.build(b, likeliest, rand.New(rand.NewPCG(seed, 0))) }
}

func (c *Course) build(b *belief, likeliest *taste, dice *rand.Rand) *deck.Deck {
	p := c.plan(dice)
	// Every card must be met, and not just the best, so the taste is bolder than the doubt.
	return p.search(nil, b.whim(likeliest, p.cards, 1+1.5*dice.Float64(), dice), glance, dice).deck()
}

// plan picks a theme or none, and Elements that suit it.
func (c *Course) plan(dice *rand.Rand) *plan {
	t, pool := c.terms, c.terms.pool
	var elements card.Elements
	count := [...]int{1, 2, 2, 2, 2, 2, 2, 2, 3}[dice.IntN(9)]
	if len(c.themes) > 0 && dice.IntN(3) > 0 {
		cards := pool.piecesOf(c.themes[dice.IntN(len(c.themes))].Cards)
		t.quotas = []quota{pool.newQuota(cards, 12+dice.IntN(15))}
		for range 6 {
			if wider := elements | cards[dice.IntN(len(cards))].casts; wider.Count() <= count {
				elements = wider
			}
		}
	}
	for {
		if elements.Count() >= count {
			if p := t.newPlan(elements, nil); p.capacity(nil) >= t.size || elements == sixElements {
				return p
			}
		}
		elements |= 1 << dice.IntN(sixElements.Count())
	}
}
