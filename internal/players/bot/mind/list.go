package mind

import (
	"cmp"
	"math/bits"
	"slices"

	"fftcg/internal/cards/card"
	"fftcg/internal/cards/program"
	"fftcg/internal/rules/engine"
)

// slots is a set of the different cards of a list.
type slots uint64

// maxSlots leaves the first for cards that are not in the list. Of a list with more, the last few go unrelated.
const maxSlots = 64

func (s slots) count() int { return bits.OnesCount64(uint64(s)) }

// list is a seat's cards, wherever they are, and how they bear on each other.
type list struct {
	current  bool // it has been checked since Meet
	entries  []entry
	elements card.Elements
	specials slots
	// What it adds to the trunks: as one's own to both, and as the opponent's to the critic's.
	toShared, toCritic, asSecret code
}

type entry struct {
	*acquaintance
	copies           int
	wants, wantedBy  slots
	namesakes        slots
	primes, primedBy slots
	wantedCopies     int     // of the cards that it wants
	wantingCopies    int     // of the cards that want it
	elementShare     float32 // of the list that has its Element
}

// listOf gives a seat's list. It depends on which cards the seat owns, never on where they lie.
func (m *Mind) listOf(s engine.Seat) *list {
	l := &m.lists[s]
	if !l.current && !m.matches(l, s) {
		m.study(l, s)
	}
	l.current = true
	return l
}

// ownCard is what is printed on the card itself, although it may be primed.
func (m *Mind) ownCard(c engine.Card) *acquaintance {
	if m.g.ZoneOf(c) == program.Field {
		if under, _, lower := m.g.Primed(c); under == c {
			return m.acquaint(lower)
		}
	}
	return m.card(c)
}

func (m *Mind) matches(l *list, s engine.Seat) bool {
	var copies [maxSlots]int
	for c := range m.g.Cards().All() {
		if m.g.Owner(c) == s {
			copies[m.ownCard(c).slot[s]]++
		}
	}
	for i, e := range l.entries {
		if copies[i] != e.copies {
			return false
		}
	}
	return len(l.entries) > 0 && copies[0] == 0
}

func (m *Mind) study(l *list, s engine.Seat) {
	for _, e := range l.entries[min(1, len(l.entries)):] {
		e.slot[s] = 0
	}
	cards := make([]*acquaintance, 0, maxSlots)
	for c := range m.g.Cards().All() {
		if m.g.Owner(c) == s {
			cards = append(cards, m.ownCard(c))
		}
	}
	slices.SortFunc(cards, func(a, b *acquaintance) int { return cmp.Compare(a.printed.Code, b.printed.Code) })
	*l = list{entries: append(slices.Grow(l.entries[:0], maxSlots/2), entry{})}
	for _, c := range cards {
		if c.slot[s] == 0 && len(l.entries) < maxSlots {
			c.slot[s] = uint8(len(l.entries))
			l.entries = append(l.entries, entry{acquaintance: c})
		}
		l.entries[c.slot[s]].copies++
		l.elements |= c.printed.Elements &^ card.LightOrDark
	}
	l.relate(len(cards))
	m.encodeList(l, len(cards))
}

func (l *list) relate(size int) {
	for i := 1; i < len(l.entries); i++ {
		a := &l.entries[i]
		if a.special {
			l.specials |= 1 << i
		}
		for j := 1; j < len(l.entries); j++ {
			b := &l.entries[j]
			if a.printed.Elements&b.printed.Elements != 0 {
				a.elementShare += float32(b.copies) / float32(size)
			}
			if a.printed.Names[0] == b.printed.Names[0] {
				a.namesakes |= 1 << j
			}
			if !a.cardSheet.wants.Any() || !a.cardSheet.wants.Met(b.printed, b.cardSheet.wants) {
				continue
			}
			a.wants, a.wantedCopies = a.wants|1<<j, a.wantedCopies+b.copies
			b.wantedBy, b.wantingCopies = b.wantedBy|1<<i, b.wantingCopies+a.copies
			for _, priming := range a.printed.Priming {
				if slices.Contains(b.printed.Names, priming.NameSymbol) {
					a.primes, b.primedBy = a.primes|1<<j, b.primedBy|1<<i
				}
			}
		}
	}
}

func (m *Mind) encodeList(l *list, size int) {
	t := &m.tape
	mean := t.New(wide)
	for _, e := range l.entries[1:] {
		t.Add(mean, m.read(&m.codeOf(e.acquaintance).gist), 2*float32(e.copies)/float32(size))
	}
	shared, critic, secret := t.New(wide), t.New(wide), t.New(wide)
	t.Mix(shared, m.net.shared.list, mean)
	t.Mix(critic, m.net.critic.list, mean)
	t.Mix(secret, m.net.secretList, mean)
	l.toShared, l.toCritic, l.asSecret = m.keep(shared), m.keep(critic), m.keep(secret)
}

// holdings is where a seat's cards are, as that seat knows it.
type holdings struct {
	*list
	hand, field, fallen, deck slots
	inHand, outOfDeck         [maxSlots]uint8
}

func (m *Mind) hold(h *holdings, s engine.Seat) {
	g := m.g
	*h = holdings{list: m.listOf(s)}
	note := func(zone program.Zone) (found slots) {
		for c := range g.Zone(s, zone).And(g.Known(s)).All() {
			if g.Owner(c) == s {
				slot := m.card(c).slot[s]
				found |= 1 << slot
				h.outOfDeck[slot]++
			}
		}
		return found &^ 1
	}
	h.hand = note(program.Hand)
	h.inHand = h.outOfDeck
	h.field, h.fallen = note(program.Field), note(program.BreakZone)
	note(program.DamageZone)
	note(program.Removed)
	for i := 1; i < len(h.entries); i++ {
		if e := &h.entries[i]; e.copies > int(h.outOfDeck[i]) && e.printed.LimitBreak == 0 {
			h.deck |= 1 << i
		}
	}
}
