package policy

import (
	"fftcg/internal/cards/card"
	"fftcg/internal/cards/program"
	"fftcg/internal/rules/engine"
)

// unaffordable is the cost of CP that the policy sees no way to make.
const unaffordable Score = 30

// restlessness is how many actions a turn can hold before each further one must gain more, which ends any loop.
const restlessness = 10

func (p *Policy) rateActions(choices []engine.Choice) {
	margin := p.w.Margin + Score(max(0, p.g.Actions()-restlessness))
	for i, c := range choices {
		p.note = blankNote
		switch {
		case c.Verb == engine.Pass:
		case i > 0 && Alike(p.g, choices[i-1], c):
			p.scores[i], p.note = p.scores[i-1], p.notes[i-1]
		default:
			p.scores[i] = p.action(c) - margin - when(c.Verb == engine.Cast && p.canWait(c.Card), p.w.Patience)
		}
		p.notes = append(p.notes, p.note)
	}
}

// canWait reports whether a card is a Summon that loses nothing by staying in hand until the opponent's turn.
func (p *Policy) canWait(c engine.Card) bool {
	g := p.g
	return g.Turn() == p.me && g.StackSize() == 0 && p.ready.Or(p.attackers).Empty() &&
		g.Printed(c).Type == card.Summon && p.hand[p.me].Has(c) && p.hand[p.me].Count() <= int(g.Rules().HandLimit)
}

// Alike reports whether two choices differ only in which copy of a card, off the field, they name.
func Alike(g *engine.Game, a, b engine.Choice) bool {
	if a.Verb != b.Verb || a.N != b.N || a.Card == engine.NoCard || b.Card == engine.NoCard {
		return a == b
	}
	zone := g.ZoneOf(a.Card)
	together := zone != program.Field && zone == g.ZoneOf(b.Card)
	return a == b || together && g.Printed(a.Card) == g.Printed(b.Card) && g.Owner(a.Card) == g.Owner(b.Card)
}

// action is the gain from a cast or use, less all that it costs.
func (p *Policy) action(c engine.Choice) (gain Score) {
	g := p.g
	printed, a := g.Printed(c.Card), g.Printed(c.Card).Cast
	var need card.Elements
	switch c.Verb {
	case engine.Cast:
		gain, need = p.arrives(c.Card)-p.spends(c.Card), printed.Elements&^card.LightOrDark
	case engine.Use:
		a = g.Ability(c.Card, int(c.N))
	case engine.Warp:
		a = printed.Warp
		gain = (p.worth(c.Card)+Score(len(p.profile(c.Card).enters)))*p.w.Delay*(1.1-0.1*Score(a.Warp)) - p.held(c.Card)
	default:
		a, gain = printed.Priming[c.N], -p.stake(c.Card)/2
	}
	var w walk
	g.Suppose(&w.Supposition, a, c.Card, p.me)
	cp, best := g.CostNow(p.me, c), Never
	p.note.CP = cp
	for option := range len(a.Options) + 1 {
		for x := min(1, mostX(&a.Cost)); x <= mostX(&a.Cost); x++ {
			best = max(best, p.way(&w, a, option, x, cp, need))
		}
	}
	return gain + best
}

func mostX(cost *program.Cost) int {
	if cost.X > 0 || cost.NameX {
		return 5
	}
	return 0
}

// way is the gain from an ability that is paid for in one way, less the cost. cp is its usual cost without X.
func (p *Policy) way(w *walk, a *program.Ability, option, x, cp int, need card.Elements) (gain Score) {
	fork := *w
	fork.Let(program.X, x)
	fork.Take(option)
	usual := &a.Cost
	cp, need = cp+x*usual.X, need|needOf(usual)
	if option > 0 {
		o := a.Options[option-1]
		if !fork.Holds(o.When) {
			return Never
		}
		gain = -p.costOf(&fork, p.me, &o.Cost, 0, 0)
		cp = max(0, cp-fork.Number(o.Discount, engine.NoCard))
		if o.NoCP {
			cp, need = 0, 0
		}
		cp, need = cp+cpOf(&o.Cost, x), need|needOf(&o.Cost)
		if o.NoFees {
			usual = &program.Cost{}
		}
		if printed := p.g.Printed(w.Self()); a == printed.Cast && printed.Type != card.Summon && printed.AsksAboutCost {
			gain += 1 + Score(cpOf(&o.Cost, x)) // what it buys shows only once the card has been paid for
		}
	}
	gain -= p.costOf(&fork, p.me, usual, cp, need)
	p.note.Cost = min(p.note.Cost, -gain)
	if a.Kind == program.ByWarp || a.Code == nil {
		return gain
	}
	effect := p.appraise(&fork, a)
	p.note.gains(effect)
	return gain + effect
}

// arrives is the gain from a Character that is cast: itself, and what it does on entering.
func (p *Policy) arrives(c engine.Card) Score {
	pr := p.profile(c)
	if pr.card.Type == card.Summon {
		return 0
	}
	entering := p.triggers(c, pr.enters)
	p.note.gains(entering)
	gain := p.worth(c) + entering
	if pr.card.Type == card.Forward {
		defenders := p.forwards[p.me].Count() - p.forwards[p.me.Other()].Count()
		gain += when(p.damage[p.me]-defenders >= p.limit-1, p.w.Guard)
		gain += when(pr.card.Power > p.strongest(p.forwards[0].Or(p.forwards[1])), p.w.Tallest)
		if p.g.Turn() == p.me {
			gain += when(p.attacksAhead && pr.card.Keywords&program.Haste != 0, p.newAttacker(pr.card.Power))
		}
	}
	return gain + when(pr.card.Type == card.Backup && !p.backups[p.me].Meets(p.g.OfElement(pr.card.Elements)), p.w.Fixing)
}

// triggers is the gain from some of a card's auto-abilities, if they were to trigger now.
func (p *Policy) triggers(c engine.Card, abilities []*program.Ability) (gain Score) {
	for _, a := range abilities {
		var w walk
		p.g.Suppose(&w.Supposition, a, c, p.g.Controller(c))
		if w.Holds(a.When) {
			gain += p.appraise(&w, a)
		}
	}
	return gain
}

// spends is what using up a card by casting it costs.
func (p *Policy) spends(c engine.Card) Score {
	if p.hand[p.me].Has(c) {
		return p.held(c)
	}
	return p.w.LimitBreak
}

func cpOf(cost *program.Cost, x int) int { return cost.Any + len(cost.Elements) + cost.X*x }

func needOf(cost *program.Cost) (need card.Elements) {
	for _, e := range cost.Elements {
		need |= e
	}
	return need
}

// costOf is what a seat gives up to pay a cost and some CP. It binds the fees' slots.
func (p *Policy) costOf(w *walk, s engine.Seat, cost *program.Cost, cp int, need card.Elements) (loss Score) {
	var spent engine.Set
	if cost.Damage > 0 {
		loss += p.points(p.damage[s], cost.Damage)
	}
	if self := w.Self(); cost.Dull {
		loss, spent = p.dullCost(self), engine.Only(self)
	} else if !p.field[s].Has(self) {
		spent = engine.Only(self)
	}
	if cost.Crystals > p.g.Crystals(s) {
		return unaffordable
	}
	loss += p.w.Crystal * Score(cost.Crystals)
	for _, fee := range cost.Fees {
		if fee.Do == program.FeeCounters {
			loss += p.w.Counter * Score(w.Number(fee.Amount, engine.NoCard))
			continue
		}
		from := w.Find(fee.From)
		least, _ := w.Bounds(&fee.Pick)
		if !fee.All {
			var r ranking
			for c := range from.Minus(spent).All() {
				r.add(c, -p.feeCost(w, fee, c))
			}
			if r.n < min(least, len(r.cards)) {
				return unaffordable
			}
			from = r.top(least, least)
		}
		for c := range from.All() {
			loss += p.feeCost(w, fee, c)
		}
		w.Bind(fee.Into, from)
		spent = spent.Or(from)
		if fee.Do == program.FeeMove {
			w.gone = w.gone.Or(from.And(p.field[s]))
		}
	}
	return loss + p.cpCost(s, cp, need, spent)
}

// feeCost is what it costs a card's controller to pay a fee with it.
func (p *Policy) feeCost(w *walk, fee *program.Fee, c engine.Card) Score {
	switch fee.Do {
	case program.FeeMove:
		return -p.moves(w, &program.Instr{To: fee.To}, c) / p.toHolder(c, 1)
	case program.FeeDull:
		return when(p.dull.Has(c), unaffordable) + p.dullCost(c)
	case program.FeeTurnUp:
		return p.w.LimitBreak * max(0.1, 0.3+0.05*p.profile(c).quality)
	default:
		return trifle
	}
}

// cpCost is what a seat gives up to make some CP: its active Backups first, then the cards that it needs least.
func (p *Policy) cpCost(s engine.Seat, cp int, need card.Elements, spent engine.Set) (loss Score) {
	if cp <= 0 {
		return 0
	}
	backups := p.backups[s].Minus(p.dull).Minus(spent)
	hand := p.hand[s].Minus(spent).Minus(p.g.OfElement(card.LightOrDark))
	discard := func(from engine.Set) bool {
		worst, least := engine.NoCard, unaffordable
		for c := range from.All() {
			if price := p.held(c); price < least {
				worst, least = c, price
			}
		}
		hand, cp, loss = hand.Without(worst), cp-2, loss+least+p.w.Scarcity*Score(p.hand[s].Minus(hand).Count())
		return worst != engine.NoCard
	}
	for ; need != 0; need &= need - 1 {
		if makers := p.g.OfElement(need & -need); !backups.Meets(makers) && hand.Meets(makers) {
			discard(hand.And(makers))
		}
	}
	for cp > backups.Count() {
		if !discard(hand) {
			return unaffordable
		}
	}
	return loss + p.w.SpareBackup*Score(max(0, cp))
}

// ratePayments follows the plan of cpCost: the discards that cannot be avoided, and then Backups.
func (p *Policy) ratePayments(choices []engine.Choice) {
	owed, wanted := p.g.Owed()
	var backups engine.Set
	for _, c := range choices {
		if c.Verb == engine.Dull {
			backups = backups.With(c.Card)
		}
	}
	const first, last = 10, -10
	for i, c := range choices {
		helps := wanted.Has(c.Card)
		switch c.Verb {
		case engine.Discard:
			p.scores[i] = -p.held(c.Card)
			switch {
			case helps && !backups.Meets(p.g.OfElement(p.g.Elements(c.Card))) && !backups.Meets(wanted):
				p.scores[i] += 2 * first
			case owed > backups.Count():
				p.scores[i] += first + when(helps && owed <= 2, p.w.SpareBackup)
			default:
				p.scores[i] += last
			}
		case engine.Dull:
			// Keep an ability usable, and each Element within reach.
			twins := backups.And(p.g.OfElement(p.g.Elements(c.Card))).Count()
			p.scores[i] = when(helps, 2) - 1 - when(len(p.g.Printed(c.Card).Usable) > 0, 0.5) + 0.1*Score(twins)
		case engine.Sacrifice:
			p.scores[i] = 2*last - p.stake(c.Card)
		default:
			p.scores[i] = 3 * first
		}
	}
}
