package core

import (
	"slices"

	"fftcg/internal/cards/program"
)

// Print is a printed card's place in a Pool.
type Print uint8

// Ref names an ability or an ongoing effect: a card of the pool, and an index within it.
type Ref uint16

// Ref names the ability or effect of the printed card that has an index.
func (p Print) Ref(index uint8) Ref { return Ref(p)<<8 | Ref(index) }

// Print is the card whose text it is.
func (r Ref) Print() Print { return Print(r >> 8) }

// Beside names another ability or effect of the same printed card.
func (r Ref) Beside(index uint8) Ref { return r.Print().Ref(index) }

// PoolSize leaves room for every card of a game to be different, and for a guess at each hidden one.
const PoolSize = 256

// Pool is the printed cards of a game. It never changes once the game has begun, so all copies share it.
type Pool struct {
	cards [PoolSize]*program.Card
	size  int

	indexed   int // how many of the cards the next fields stand for
	hooks     program.Hooks
	awayHooks program.Hooks
	recalled  []*program.Pattern // everything that some card asks about this turn
	recalls   uint64             // the kinds of those events
}

// Add gives a card's place, and adds it unless it is there at the place from or later.
func (p *Pool) Add(c *program.Card, from Print) Print {
	for i := p.size - 1; i >= int(from); i-- {
		if p.cards[i] == c {
			return Print(i)
		}
	}
	p.cards[p.size] = c
	p.size++
	return Print(p.size - 1)
}

// Index notes what the cards that have been added can answer and ask. It must come before the pool is used.
func (p *Pool) Index() {
	added := p.cards[p.indexed:p.size]
	p.indexed = p.size
	for _, c := range added {
		p.hooks |= c.AnyHooks
		p.awayHooks |= c.AwaySelfHooks
		for _, on := range c.Recalled {
			p.recalls |= 1 << on.Kind
			p.recalled = append(p.recalled, on)
		}
	}
}

// Preload brings the cards' programs into the processor's cache.
func (p *Pool) Preload() { program.Preload(p.cards[:p.size]) }

// Clone is a pool that can be added to without changing this one.
func (p *Pool) Clone() *Pool {
	q := *p
	q.recalled = slices.Clone(p.recalled)
	return &q
}

// Size is the number of printed cards.
func (p *Pool) Size() int { return p.size }

// Card is the printed card at a place.
func (p *Pool) Card(at Print) *program.Card { return p.cards[at] }

// Ability is the ability that a Ref names.
func (p *Pool) Ability(r Ref) *program.Ability { return p.cards[r.Print()].All[uint8(r)] }

// Effect is the ongoing effect that a Ref names.
func (p *Pool) Effect(r Ref) *program.Effect { return p.cards[r.Print()].Effects[uint8(r)] }

// Hooks is every question that some card of the game could answer.
func (p *Pool) Hooks() program.Hooks { return p.hooks }

// AwayHooks is those that a card answers about itself from outside the field.
func (p *Pool) AwayHooks() program.Hooks { return p.awayHooks }

// Recalls reports whether some card of the game could ask, later in the turn, about an event.
func (p *Pool) Recalls(e *Event) bool { return p.recalls&(1<<e.Kind) != 0 && p.fitsRecalled(e) }

func (p *Pool) fitsRecalled(e *Event) bool {
	for _, on := range p.recalled {
		if e.HasShape(on) {
			return true
		}
	}
	return false
}

// Word spells a name, Job, Category or counter, or is empty if no card of the game has it.
func (p *Pool) Word(s program.Symbol) string {
	for _, c := range p.cards[:p.size] {
		for _, list := range [][]string{{c.Name}, c.AlsoNames, c.Jobs, c.Categories, c.Words} {
			for _, w := range list {
				if program.Intern(w) == s {
					return w
				}
			}
		}
	}
	return ""
}
