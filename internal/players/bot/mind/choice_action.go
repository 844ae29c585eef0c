package mind

import (
	"slices"

	"fftcg/internal/cards/card"
	"fftcg/internal/cards/program"
	"fftcg/internal/players/bot/policy"
	"fftcg/internal/rules/engine"
)

var (
	actionWords = newChoiceWords("action", engine.Pass, engine.Cast, engine.Use, engine.Warp, engine.Prime)
	actionAim   = newAimWords(actionWords.vocabulary)

	momentPhases = [2]*enum[program.Phase]{
		phaseWords(actionWords.vocabulary, "my phase"), phaseWords(actionWords.vocabulary, "their phase"),
	}
	momentAnswer  = actionWords.flag("in answer")
	momentDoomed  = actionWords.flag("mine is doomed")
	momentActions = actionWords.count("actions", 0, 6)

	passingIdle    = actionWords.count("backups left idle", 0, 5)
	passingSurplus = actionWords.count("cards over the limit", 0, 2)
	passingAttacks = actionWords.flag("attacks to come")

	actionCP       = actionWords.count("cp", 0, 8)
	actionDiscards = actionWords.count("discards", 0, 4)
	actionWaste    = actionWords.flag("wastes a cp")
	actionHand     = actionWords.count("hand after", 0, 6)
	actionBackups  = actionWords.count("active backups after", 0, 4)
	actionFollowUp = actionWords.flag("backups can pay for another")
	actionCost     = actionWords.scale("cost", 0.01, 0.5, 1.5, 2.5, 4, 6, 9, 12)
	actionZone     = enumOf(actionWords.vocabulary, "from",
		program.Hand, program.Field, program.LBDeck, program.BreakZone)
	actionBackup   = actionWords.count("backup number", 1, 5)
	actionFixes    = actionWords.flag("backup of a new element")
	actionForward  = actionWords.count("forward lead", -3, 3)
	actionSummon   = actionWords.flag("summon")
	actionMonster  = actionWords.flag("monster")
	actionBefore   = actionWords.flag("before my attacks")
	actionCrystals = actionWords.count("crystals left", 0, 2)
	actionLimit    = actionWords.count("limit breaks left", 0, 6)
	actionFutile   = actionWords.flag("nothing to prime into")
)

func (m *Mind) describeMoment(t *terms) (engine.Card, *program.Ability) {
	t.set(momentPhases[btoi(m.g.Turn() != m.viewer)][m.phase])
	t.some(momentActions, m.actions)
	t.when(m.policy.Doomed().Meets(m.sides[m.viewer].field), momentDoomed)
	if len(m.stack) == 0 {
		return engine.NoCard, nil
	}
	t.set(momentAnswer)
	return engine.NoCard, m.stack[len(m.stack)-1].Ability
}

func (m *Mind) describePassing(t *terms) {
	if g, mine := m.g, &m.sides[m.viewer]; g.Turn() == m.viewer && len(m.stack) == 0 {
		t.some(passingIdle, mine.backups.Minus(m.dull).Count())
		t.some(passingSurplus, max(0, mine.hand.Count()-int(g.Rules().HandLimit)))
		t.when(!m.ready.Empty(), passingAttacks)
	}
}

func (m *Mind) describeAction(t *terms, c engine.Choice, note *policy.Note, about *subject) {
	g, printed := m.g, m.g.Printed(c.Card)
	harm, need := m.card(c.Card).harm, card.Elements(0)
	switch c.Verb {
	case engine.Cast:
		need = printed.Elements &^ card.LightOrDark
		m.describeCast(t, printed, about)
	case engine.Use:
		about.ability = g.Ability(c.Card, int(c.N))
		harm = m.ability(about.ability).harm
	case engine.Warp:
		about.ability = printed.Warp
	default:
		about.ability = printed.Priming[c.N]
	}
	t.set(actionZone[g.ZoneOf(c.Card)])
	t.when(g.Turn() == m.viewer && !m.ready.Empty(), actionBefore)
	t.scale(actionCost, note.Cost)
	if a := about.ability; a != nil {
		need |= a.Outline.Elements
		if a.Cost.Crystals > 0 {
			t.count(actionCrystals, g.Crystals(m.viewer)-a.Cost.Crystals)
		}
	}
	m.describePrice(t, c, note.CP, need)
	if c.Verb != engine.Prime {
		about.object = m.describeNote(t, actionAim, note, harm)
		return
	}
	// The policy sees no gain in Priming, so training would hardly ever try it.
	about.object = m.inDeck(about.ability.NameSymbol)
	if about.object == engine.NoCard {
		t.set(actionFutile)
	} else {
		about.behind = min(about.behind, 0.1)
	}
}

func (m *Mind) describeCast(t *terms, printed *program.Card, about *subject) {
	mine := &m.sides[m.viewer]
	if printed.LimitBreak > 0 {
		t.count(actionLimit, m.limitBreaks(m.viewer).Count()-1-printed.LimitBreak)
	}
	switch printed.Type {
	case card.Summon:
		about.ability = printed.Cast
		t.set(actionSummon)
	case card.Backup:
		t.count(actionBackup, mine.backups.Count()+1)
		t.when(printed.Elements&^card.LightOrDark&^mine.elements != 0, actionFixes)
	case card.Forward:
		t.count(actionForward, mine.forwards.Count()-m.sides[m.viewer.Other()].forwards.Count())
	default:
		t.set(actionMonster)
	}
}

// describePrice says what the cheapest payment leaves.
func (m *Mind) describePrice(t *terms, c engine.Choice, cp int, need card.Elements) {
	g, mine := m.g, &m.sides[m.viewer]
	backups, discards := mine.backups.Minus(m.dull).Without(c.Card), 0
	for ; cp > 0 && need != 0; need &= need - 1 {
		discards += btoi(!backups.Meets(g.OfElement(need & -need)))
	}
	discards = max(discards, (cp-backups.Count()+1)/2)
	hand, left := mine.hand.Without(c.Card), backups.Count()-max(0, cp-2*discards)
	t.count(actionCP, cp)
	t.count(actionDiscards, discards)
	t.when(2*discards > cp, actionWaste)
	t.count(actionHand, hand.Count()-discards)
	if left <= 0 {
		return
	}
	t.count(actionBackups, left)
	for other := range hand.All() {
		if printed := g.Printed(other); printed.Cost <= left && printed.Elements&(mine.elements|card.LightOrDark) != 0 {
			t.set(actionFollowUp)
			return
		}
	}
}

// inDeck is the dearest card of a name in the viewer's deck.
func (m *Mind) inDeck(name program.Symbol) engine.Card {
	best := engine.NoCard
	for c := range m.g.Zone(m.viewer, program.Deck).All() {
		printed := m.g.Printed(c)
		if slices.Contains(printed.Names, name) && (best == engine.NoCard || printed.Cost > m.g.Printed(best).Cost) {
			best = c
		}
	}
	return best
}

var (
	paymentWords = newChoiceWords("payment", engine.Discard)

	billDiscards = paymentWords.count("discards owed", 1, 3)
	billHand     = paymentWords.count("hand", 2, 7)

	discardHelps  = paymentWords.flag("makes a missing element")
	discardWastes = paymentWords.flag("forces another discard")
	discardHeld   = paymentWords.scale("held", -1.5, -0.75, -0.25, 0.25, 0.75, 1.5)
	discardAlikes = paymentWords.count("others of its type", 0, 3)
	discardKin    = paymentWords.count("others of its element", 0, 3)
	discardBackup = paymentWords.count("a backup, with so many out", 0, 5)
	discardCheap  = paymentWords.count("cheaper backups in hand", 0, 2)
)

func (m *Mind) describeBill(t *terms, q *question) {
	mine := &m.sides[m.viewer]
	q.owed, q.wanted = m.g.Owed()
	for _, c := range q.Choices {
		q.owed -= btoi(c.Verb == engine.Dull)
		if c.Verb == engine.Dull && q.wanted.Has(c.Card) {
			q.wanted = q.wanted.Minus(m.g.OfElement(m.g.Elements(c.Card)))
		}
	}
	t.count(billDiscards, (q.owed+1)/2)
	t.count(billHand, mine.hand.Minus(q.Picked).Count())
}

func (m *Mind) describeDiscard(t *terms, q *question, c engine.Card) {
	g, mine := m.g, &m.sides[m.viewer]
	printed, rest := g.Printed(c), mine.hand.Minus(q.Picked).Without(q.Source).Without(c)
	t.when(q.wanted.Has(c), discardHelps)
	t.when(!q.wanted.Has(c) && q.wanted.Meets(rest) && q.owed <= 2, discardWastes)
	t.scale(discardHeld, m.policy.Held(c))
	t.count(discardAlikes, rest.And(g.OfType(printed.Type)).Count())
	t.count(discardKin, rest.And(g.OfElement(printed.Elements)).Count())
	if printed.Type != card.Backup {
		return
	}
	t.count(discardBackup, mine.backups.Or(engine.Only(q.Source).And(g.OfType(card.Backup))).Count())
	cheaper := 0
	for other := range rest.And(g.OfType(card.Backup)).All() {
		cheaper += btoi(g.Printed(other).Cost <= printed.Cost)
	}
	t.count(discardCheap, cheaper)
}
