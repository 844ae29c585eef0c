package layers

import (
	"fftcg/internal/cards/program"
	"fftcg/internal/rules/core"
)

// Features are sets that follow from what is printed. They spare a look at each card.
type Features struct {
	ListensOnField   core.Set // have a rule that answers a hook while they are on the field
	WorksAway        core.Set // have a rule that works in another zone
	Shaping          core.Set // have a field ability that changes characteristics
	LimitBreak       core.Set
	Usable           core.Set // have an action ability, Warp or Priming
	UsableByEither   core.Set // one of those is for either player
	UsableInHand     core.Set
	UsableAway       core.Set // one works in some other zone than the field or the hand
	UsableOnlyActive core.Set // every one has 《ダル》

	noPower  core.Set
	castWith [dearestCast + 1]core.Set
	useWith  [dearestUse + 1]core.Set
}

// plain is the features that are not about costs.
func (f *Features) plain() [10]*core.Set {
	return [...]*core.Set{
		&f.ListensOnField, &f.WorksAway, &f.Shaping, &f.LimitBreak,
		&f.Usable, &f.UsableByEither, &f.UsableInHand, &f.UsableAway, &f.UsableOnlyActive, &f.noPower,
	}
}

// Costs from these on are not told apart.
const (
	dearestCast = 7
	dearestUse  = 5
)

// Features sorts the cards by what is printed on them. It is not a copy.
func (ch *Characteristics) Features() *Features { return &ch.has }

// Printed is what is printed on a card; for a primed Character, on its top card.
func (ch *Characteristics) Printed(c core.Card) *program.Card { return ch.pool.Card(ch.prints[c]) }

// CastableWith holds every card that so many CP could cast, leaving aside other cards' effects.
func (f *Features) CastableWith(cp int32) core.Set { return f.castWith[max(0, min(cp, dearestCast))] }

// UsableWith is likewise for an action ability, Warp or Priming.
func (f *Features) UsableWith(cp int32) core.Set { return f.useWith[max(0, min(cp, dearestUse))] }

// Print is the place in the pool of what is printed on a card.
func (ch *Characteristics) Print(c core.Card) core.Print { return ch.prints[c] }

// Prints is Print for every card. It is not a copy.
func (ch *Characteristics) Prints() *[core.MaxCards]core.Print { return &ch.prints }

// UsePool sets the printed cards. A later pool must hold the earlier one's cards in the same places.
func (ch *Characteristics) UsePool(pool *core.Pool) { ch.pool = pool }

// Reprint makes each of some cards a copy of the printed card that prints gives for it. Reset must follow.
func (ch *Characteristics) Reprint(cards core.Set, prints *[core.MaxCards]core.Print) {
	ch.erase(cards)
	ch.everLeft.Drop(cards)
	var copies [core.PoolSize]core.Set
	for c := range cards.All() {
		ch.prints[c] = prints[c]
		copies[prints[c]].Add(c.Set())
	}
	for at, same := range copies[:ch.pool.Size()] {
		if !same.Empty() {
			ch.imprint(same, ch.pool.Card(core.Print(at)))
		}
	}
}

// ReprintAs is Reprint with the prints of another game of the same pool. It is several times as quick.
func (ch *Characteristics) ReprintAs(cards core.Set, other *Characteristics) {
	ch.everLeft.Drop(cards)
	for c := range cards.All() {
		ch.prints[c], ch.power[c] = other.prints[c], int32(other.Printed(c).Power)
	}
	ch.printed.take(&other.printed, cards)
	theirs := other.has.plain()
	for i, s := range ch.has.plain() {
		*s = s.Blend(*theirs[i], cards)
	}
	blend(ch.has.castWith[:], other.has.castWith[:], cards)
	blend(ch.has.useWith[:], other.has.useWith[:], cards)
}

func (ch *Characteristics) reprintOne(c core.Card, at core.Print) {
	ch.erase(c.Set())
	ch.prints[c] = at
	ch.imprint(c.Set(), ch.pool.Card(at))
}

// imprint gives blank copies of one card the traits and features that are printed on them.
func (ch *Characteristics) imprint(cards core.Set, p *program.Card) {
	for c := range cards.All() {
		ch.power[c] = int32(p.Power)
	}
	core.AddTo(ch.printed.types[:], uint8(p.Type|p.AlsoTypes), cards)
	core.AddTo(ch.printed.elements[:], uint8(p.Elements), cards)
	core.AddTo(ch.printed.keywords[:], uint8(p.Keywords), cards)
	f := &ch.has
	f.ListensOnField.Add(cards.If(p.Hooks != 0))
	f.WorksAway.Add(cards.If(p.AwayZones != 0))
	f.noPower.Add(cards.If(p.Power <= 0))
	f.UsableOnlyActive.Add(cards.If(p.LeastCost.Dull))
	for cp := min(p.LeastCost.Cast, dearestCast); cp <= dearestCast; cp++ {
		f.castWith[cp].Add(cards)
	}
	for cp := min(p.LeastCost.Use, dearestUse); cp <= dearestUse; cp++ {
		f.useWith[cp].Add(cards)
	}
	f.LimitBreak.Add(cards.If(p.LimitBreak > 0))
	f.Shaping.Add(cards.If(p.Shaping))
	f.Usable.Add(cards.If(p.UsableZones != 0 || p.Warp != nil || p.Priming != nil))
	f.UsableByEither.Add(cards.If(p.Shared))
	f.UsableInHand.Add(cards.If(p.UsableZones.Has(program.Hand) || p.Warp != nil))
	f.UsableAway.Add(cards.If(p.UsableZones&^(1<<program.Field|1<<program.Hand) != 0))
}

// erase makes cards blank.
func (ch *Characteristics) erase(cards core.Set) {
	core.DropFrom(ch.printed.types[:], allTypes, cards)
	core.DropFrom(ch.printed.elements[:], allElements, cards)
	core.DropFrom(ch.printed.keywords[:], allKeywords, cards)
	f := &ch.has
	for _, s := range f.plain() {
		s.Drop(cards)
	}
	core.DropFrom(f.castWith[:], 1<<len(f.castWith)-1, cards)
	core.DropFrom(f.useWith[:], 1<<len(f.useWith)-1, cards)
}
