package train

import (
	"errors"
	"math/rand/v2"
	"slices"
	"strconv"
	"sync"

	"fftcg/internal/cards/card"
	"fftcg/internal/cards/library"
	"fftcg/internal/decks/builtin"
	"fftcg/internal/decks/deck"
	"fftcg/internal/decks/theme"
	"fftcg/internal/games/architect"
)

// Decks deals the two decks of each game, from players' lists, themes, the architect and random cards.
type Decks struct {
	cards  []*card.Card
	lists  []*deck.Deck
	eras   []era
	shares shares
}

// shares are how often each kind of deal or deck comes up.
type shares struct {
	random, onlyLists, tuned, mirror float64 // of the deals
	list, mechanic                   float64 // of the other deals' decks; the rest have any theme
}

// era is the decks that the cards from some set on can make. Cards have grown stronger over the years, so two decks
// of one era make a closer game, which teaches more.
type era struct {
	random            *deck.Generator
	themes, mechanics []*deck.Themed
	tuned             []func() *deck.Deck // the architect's, each built when it is first dealt
}

// tunedDecks is how many of the architect's decks an era has. One costs about as much as a game, so they are kept.
const tunedDecks = 3000

// TrainingDecks deals decks that have no card of the held-out sets, and no held-out theme. Of the ready decks it leaves
// out the publisher's, since the bots are measured on the newest of those, and the archetypes, which have any theme.
func TrainingDecks(lib *library.Library, lists []*deck.Deck, heldSets []string) (*Decks, error) {
	held := func(c *card.Card) bool { return slices.Contains(heldSets, c.SetCode()) }
	d := &Decks{shares: shares{random: 0.04, onlyLists: 0.08, tuned: 0.22, mirror: 0.12, list: 0.1, mechanic: 0.18}}
	d.cards = slices.DeleteFunc(slices.Clone(deck.RandomPool(lib.Catalogue)), held)
	d.lists = slices.Clone(lists)
	for _, ready := range slices.Concat(builtin.Decks(), builtin.RealDecks(lib)) {
		d.lists = append(d.lists, &ready.Deck)
	}
	d.lists = slices.DeleteFunc(d.lists, func(l *deck.Deck) bool {
		return slices.ContainsFunc(slices.Concat(l.Main, l.LB), held)
	})
	return d, d.addEras(lib, false, 1, 0.6, 0.3, 0.3)
}

// HeldOutDecks deals what training never sees: in half of the games two of the lists, and in the others two decks of
// held-out themes, made from the newer half of all the sets.
func HeldOutDecks(lib *library.Library, lists []*deck.Deck) (*Decks, error) {
	d := &Decks{cards: deck.RandomPool(lib.Catalogue), lists: lists, shares: shares{onlyLists: 0.5}}
	return d, d.addEras(lib, true, 0.5)
}

// addEras adds an era for each share of the newest cards that is enough to make decks, or else one of all the cards.
func (d *Decks) addEras(lib *library.Library, heldOut bool, newest ...float64) (err error) {
	lib.CompileAll()
	for _, share := range append(newest, 1) {
		if len(d.eras) == len(newest) {
			break
		}
		var e era
		e, err = newEra(lib, newestOf(d.cards, share), heldOut)
		if err == nil {
			d.eras = append(d.eras, e)
		}
	}
	if d.eras == nil {
		return errors.Join(errors.New("the loaded cards make no deck"), err)
	}
	return nil
}

// newestOf is those of the cards that are in the newest share of the sets.
func newestOf(cards []*card.Card, share float64) []*card.Card {
	numbers := map[*card.Card]int{}
	last := 0
	for _, c := range cards {
		numbers[c] = setNumber(c)
		last = max(last, numbers[c])
	}
	return slices.DeleteFunc(slices.Clone(cards), func(c *card.Card) bool {
		return float64(numbers[c]) < (1-share)*float64(last)
	})
}

// setNumber is 0 for a promo or a custom card.
func setNumber(c *card.Card) int {
	n, _ := strconv.Atoi(c.SetCode())
	return n
}

func newEra(lib *library.Library, cards []*card.Card, heldOut bool) (e era, err error) {
	e.random, err = deck.NewGenerator(cards, lib)
	if err != nil {
		return e, err
	}
	themes := slices.DeleteFunc(theme.Among(lib, cards), func(t theme.Theme) bool { return t.HeldOut() != heldOut })
	for _, t := range themes {
		themed := e.random.Themed(t.Name, t.Cards)
		e.themes = append(e.themes, themed)
		if slices.Contains(theme.Mechanics, t.Name) {
			e.mechanics = append(e.mechanics, themed)
		}
	}
	if !heldOut {
		build := architect.PoolOf(lib).NewCourse(cards, themes).Builder()
		for seed := range uint64(tunedDecks) {
			e.tuned = append(e.tuned, sync.OnceValue(func() *deck.Deck { return build(seed) }))
		}
	}
	return e, nil
}

// Deal gives the decks for a seed.
func (d *Decks) Deal(seed uint64) (decks [2]*deck.Deck) {
	dice := rand.New(rand.NewPCG(seed, 7))
	e, kind := oneOf(dice, d.eras), dice.Float64()
	for seat := range decks {
		switch own := dice.Float64(); {
		case kind < d.shares.random:
			decks[seat] = e.random.Deck(dice.Uint64())
		case kind >= 1-d.shares.tuned:
			decks[seat] = oneOf(dice, e.tuned)()
		case len(d.lists) > 0 && (kind < d.shares.random+d.shares.onlyLists || own < d.shares.list):
			decks[seat] = oneOf(dice, d.lists)
		case len(e.mechanics) > 0 && own < d.shares.list+d.shares.mechanic:
			decks[seat] = oneOf(dice, e.mechanics).Deck(dice.Uint64())
		case len(e.themes) > 0:
			decks[seat] = oneOf(dice, e.themes).Deck(dice.Uint64())
		default:
			decks[seat] = e.random.Deck(dice.Uint64())
		}
	}
	if dice.Float64() < d.shares.mirror {
		decks[1] = decks[0]
	}
	return decks
}

func oneOf[T any](dice *rand.Rand, all []T) T { return all[dice.IntN(len(all))] }
