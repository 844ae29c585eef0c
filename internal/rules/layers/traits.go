package layers

import (
	"fftcg/internal/cards/card"
	"fftcg/internal/cards/program"
	"fftcg/internal/rules/core"
)

// Traits holds, for each controller, type, Element and keyword, the set of the cards that have it.
type Traits struct {
	sides    [2]core.Set
	types    [4]core.Set
	elements [8]core.Set
	keywords [4]core.Set
}

// The indexes of the sets are the bit numbers of card.Type, card.Elements and program.Keywords.
const (
	forwards = iota
	backups
	monsters
	summons
)

const (
	light = 6 + iota
	dark
)

const (
	haste = iota
	brave
	firstStrike
	backAttack
)

// The masks of all types, Elements and keywords.
const (
	allTypes    = 0xf
	allElements = 0xff
	allKeywords = 0xf
)

// Side is the cards that a seat controls on the field or the stack, and elsewhere owns.
func (t *Traits) Side(s core.Seat) core.Set { return t.sides[s&1] }

// Controller is the seat on whose side a card is.
func (t *Traits) Controller(c core.Card) core.Seat { return core.Seat(core.Truth(t.sides[1].Has(c))) }

// Forwards is the Forwards, in every zone.
func (t *Traits) Forwards() core.Set { return t.types[forwards] }

// Backups is the Backups, in every zone.
func (t *Traits) Backups() core.Set { return t.types[backups] }

// Monsters is the Monsters, in every zone.
func (t *Traits) Monsters() core.Set { return t.types[monsters] }

// Summons is the Summons, in every zone.
func (t *Traits) Summons() core.Set { return t.types[summons] }

// LightOrDark is the Light and the Dark cards.
func (t *Traits) LightOrDark() core.Set { return t.elements[light].Or(t.elements[dark]) }

// WithHaste is the cards that have Haste.
func (t *Traits) WithHaste() core.Set { return t.keywords[haste] }

// WithBrave is the cards that have Brave.
func (t *Traits) WithBrave() core.Set { return t.keywords[brave] }

// WithFirstStrike is the cards that have First Strike.
func (t *Traits) WithFirstStrike() core.Set { return t.keywords[firstStrike] }

// WithBackAttack is the cards that have Back Attack.
func (t *Traits) WithBackAttack() core.Set { return t.keywords[backAttack] }

// OfType is the cards that have one of the types.
func (t *Traits) OfType(types card.Type) core.Set {
	return core.AnyOf(t.types[:], uint8(types)&allTypes)
}

// OfElement is the cards that have one of the Elements.
func (t *Traits) OfElement(e card.Elements) core.Set { return core.AnyOf(t.elements[:], uint8(e)) }

// WithKeyword is the cards that have one of the keywords.
func (t *Traits) WithKeyword(k program.Keywords) core.Set {
	return core.AnyOf(t.keywords[:], uint8(k)&allKeywords)
}

// ByElement is the cards of each Element, in the order of the Elements' bits. It is not a copy.
func (t *Traits) ByElement() *[8]core.Set { return &t.elements }

// MultiElement is the cards that have two Elements or more.
func (t *Traits) MultiElement() (twice core.Set) {
	var once core.Set
	for _, has := range t.elements {
		twice.Add(once.And(has))
		once.Add(has)
	}
	return twice
}

// TypesOf is the types that some of the cards have.
func (t *Traits) TypesOf(cards core.Set) card.Type { return card.Type(core.MaskOf(t.types[:], cards)) }

// ElementsOf is the Elements that some of the cards have.
func (t *Traits) ElementsOf(cards core.Set) card.Elements {
	return card.Elements(core.MaskOf(t.elements[:], cards))
}

// KeywordsOf is the keywords that some of the cards have.
func (t *Traits) KeywordsOf(cards core.Set) program.Keywords {
	return program.Keywords(core.MaskOf(t.keywords[:], cards))
}

func (t *Traits) setSide(cards core.Set, s core.Seat) {
	t.sides[s&1].Add(cards)
	t.sides[s.Other()&1].Drop(cards)
}

// take gives some cards the traits that they have in from.
func (t *Traits) take(from *Traits, cards core.Set) {
	blend(t.sides[:], from.sides[:], cards)
	blend(t.types[:], from.types[:], cards)
	blend(t.elements[:], from.elements[:], cards)
	blend(t.keywords[:], from.keywords[:], cards)
}

func blend(sets, from []core.Set, cards core.Set) {
	for i := range sets {
		sets[i] = sets[i].Blend(from[i], cards)
	}
}
