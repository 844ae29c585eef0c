package engine

import (
	"errors"
	"fmt"

	"fftcg/internal/basics/say"
	"fftcg/internal/cards/program"
	"fftcg/internal/rules/core"
	"fftcg/internal/rules/rulebook"
)

// Deck is what one player brings: one entry for each copy.
type Deck struct {
	Main, LB []*program.Card
}

// Setup is all that determines the start of a game.
type Setup struct {
	Decks [2]Deck
	First Seat
	Seed  Seed
	Rules Ruleset
	// Opening fixes cards of a seat's first hand, for practice. Each must be in its main deck.
	Opening  [2][]*program.Card
	Observer *Observer
}

const openingHand = 5

// New begins a game. Its first decision is the starting player's mulligan.
func New(s *Setup) (*Game, error) {
	g := new(Game)
	return g, g.Start(s)
}

// Start begins a game in place of whatever g held.
func (g *Game) Start(s *Setup) error {
	var counts [2]int
	for seat, d := range s.Decks {
		counts[seat] = len(d.Main) + len(d.LB)
	}
	var d dealer
	if err := d.begin(g, s.Rules, s.Seed, s.First, counts); err != nil {
		return err
	}
	for seat := range Seat(2) {
		for _, printed := range s.Decks[seat].Main {
			d.create(g, seat, printed, program.Deck, 0)
		}
		for _, printed := range s.Decks[seat].LB {
			c := d.create(g, seat, printed, program.LBDeck, 0)
			g.pos.Zones.TurnFaceDown(c.Set())
			g.knowledge.Look(seat, c.Set())
		}
	}
	d.print(g)
	for seat := range Seat(2) {
		g.shuffleDeck(seat)
		if err := stackDeck(g, seat, s.Opening[seat]); err != nil {
			return err
		}
	}
	g.pos.Recompute()
	g.call(settingUp, 0)
	g.runObserved(s.Observer)
	return nil
}

// dealer brings the cards into a new game, under numbers that are dealt at random.
type dealer struct {
	pool    *core.Pool
	numbers [MaxCards]Card // the first seat's, then the second's
	next    [2]int
	prints  [MaxCards]core.Print
}

var noGame Game

// begin empties the game for one in which each seat owns so many cards.
func (d *dealer) begin(g *Game, rules Ruleset, seed Seed, first Seat, counts [2]int) error {
	total := counts[0] + counts[1]
	if total > MaxCards {
		return say.Error("a game holds at most {most} cards, and this one has {n}", MaxCards, total)
	}
	if first != 0 && first != 1 {
		return errors.New("the starting player must be seat 0 or 1")
	}
	if rules == (Ruleset{}) {
		rules = Constructed
	}
	g.CopyFrom(&noGame)
	g.pos.Rules, g.pos.Turn.Player, g.chance, g.outcome.Winner = rules, first, core.NewChance(seed), Nobody
	g.pos.Zones.Reset(counts[0])
	d.pool, d.next = new(core.Pool), [2]int{0, counts[0]}
	d.pool.Add(book, rulebook.Print)
	for i := range d.numbers {
		d.numbers[i] = Card(i)
	}
	dice := g.chance.Roll()
	core.Shuffle(dice, d.numbers[:counts[0]])
	core.Shuffle(dice, d.numbers[counts[0]:total])
	dice.PutAway()
	return nil
}

func (d *dealer) create(g *Game, owner Seat, printed *program.Card, z program.Zone, depth int) Card {
	c := d.numbers[d.next[owner]]
	d.next[owner]++
	d.prints[c] = d.pool.Add(printed, 0)
	g.pos.Zones.Create(c, owner, z, depth)
	return c
}

// print gives the cards that have been created what is printed on them.
func (d *dealer) print(g *Game) {
	d.pool.Preload()
	d.pool.Index()
	g.pos.Layers.UsePool(d.pool)
	g.pos.Layers.Reprint(g.pos.Zones.All(), &d.prints)
	for s := range Seat(2) {
		g.pos.Layers.SetSide(g.pos.Zones.Owned(s), s)
	}
}

// stackDeck brings the given cards to the top of a deck.
func stackDeck(g *Game, s Seat, cards []*program.Card) error {
	if len(cards) > openingHand {
		return fmt.Errorf("an opening hand has %d cards, not %d", openingHand, len(cards))
	}
	rest := g.pos.Zones.Deck(s)
wanted:
	for _, printed := range cards {
		for i, c := range rest {
			if top := len(rest) - 1; g.Printed(c) == printed {
				g.pos.Zones.Swap(s, i, top)
				rest = rest[:top]
				continue wanted
			}
		}
		return say.Error("the deck has too few of {card} for that opening hand", printed.Card)
	}
	return nil
}

// The steps of the start of a game. Each seat takes them in turn, the starting player first.
const (
	drawOpeningHands = 0 // steps 0 and 1, one for each seat
	firstMulligan    = 2

	askMulligan    = 0
	takeMulligan   = 1
	drawNewHand    = 2
	mulliganSteps  = 3
	afterMulligans = firstMulligan + 2*mulliganSteps
)

// setUp deals the hands and offers each player a mulligan (CR 8.2).
func setUp(g *Game, f *frame) {
	step, first := f.step, g.pos.Turn.Player
	f.step++
	if step < firstMulligan {
		g.drawByRule(first^Seat(step-drawOpeningHands), openingHand)
		return
	}
	if step == afterMulligans {
		*f = frame{takingTurns, beginTurn}
		return
	}
	seat := first ^ Seat((step-firstMulligan)/mulliganSteps)
	switch (step - firstMulligan) % mulliganSteps {
	case askMulligan:
		g.askYesNo(Mulligan, seat, NoCard, true)
	case takeMulligan:
		if g.answer.Verb == No {
			f.step++
			return
		}
		e := core.ByRule(program.EvMulligan, Set{}, seat)
		g.tell(&e)
		e = core.ByRule(program.EvMove, g.pos.Zone(seat, program.Hand), Nobody)
		e.To, e.Flags = program.Deck, program.Bottom|program.AnyOrder
		g.motion.propose(g, &e, byNoItem).chosenBy(seat).begin(g)
	case drawNewHand:
		g.drawByRule(seat, openingHand)
	}
}
