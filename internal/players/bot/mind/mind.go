// Package mind is the expert bot's judgement: a small network that scores choices and values positions.
//
// Each card is encoded once from the traits of its program. In a position it becomes a token, with its state and its
// bearing on its owner's other cards. Tokens are summed by zone and side into a summary, from which one head gives the
// chance to win, and others correct the policy's score of each choice. docs/bots.md has the reasons.
//
// Like the policy, it reads whatever game it is given, so a bot must hand it a sampled world.
package mind

import (
	"math"
	"slices"

	"fftcg/internal/cards/program"
	"fftcg/internal/players/bot/neural"
	"fftcg/internal/players/bot/policy"
	"fftcg/internal/rules/engine"
)

// Mind judges the decisions of one game. It is not safe for concurrent use.
type Mind struct {
	net    *Net
	policy *policy.Policy
	tape   neural.Tape
	g      *engine.Game

	cards     map[*program.Card]*acquaintance
	abilities map[*program.Ability]knownAbility
	byCard    [engine.MaxCards]*acquaintance
	lists     [2]list

	position
	tokens  [engine.MaxCards]neural.Vector
	stack   []engine.StackItem
	options []option
	scores  []policy.Score

	board, tokenTerms, choiceTerms terms
}

// option is a choice that the network scores.
type option struct {
	index          int
	hidden, deeper neural.Vector
}

// New makes a mind.
func (n *Net) New() *Mind {
	const usualCards, usualNumbers = 48, 4096
	rulesOfThumb := policy.New(policy.Fitted)
	rulesOfThumb.SparesDeck = true
	return &Mind{
		net: n, policy: rulesOfThumb, tape: neural.NewTape(n.Weights, usualNumbers),
		cards:     make(map[*program.Card]*acquaintance, usualCards),
		abilities: make(map[*program.Ability]knownAbility, usualCards/2),
	}
}

// Meet must be called before the mind is shown a game that does not go on from the last, or has other lists.
func (m *Mind) Meet() { m.surveyed, m.lists[0].current, m.lists[1].current = false, false, false }

// Choose is the index of the best choice.
func (m *Mind) Choose(g *engine.Game) int {
	if policy.Idle(g) {
		return 0
	}
	return policy.Best(m.Rate(g))
}

// Rate scores each choice of the pending decision. The difference of two scores is the logarithm of how much the first
// stands to gain on the second, over how much it stands to lose. The slice holds until the next call.
func (m *Mind) Rate(g *engine.Game) []policy.Score {
	scores := m.policy.Rate(g)
	f := m.shortlist(g, scores)
	if len(m.options) < 2 {
		return scores
	}
	m.survey(g, g.Decider())
	m.score(f, scores)
	if len(m.options) < len(scores) {
		m.scoreTheRest(slices.Max(scores))
	}
	return m.scores
}

// Options appends the choices that the network told apart in the last call of Rate. With fewer than two, the scores
// were the policy's.
func (m *Mind) Options(indexes []int) []int {
	for _, o := range m.options {
		indexes = append(indexes, o.index)
	}
	return indexes
}

// Past these, play is taken to be going round in a loop, and is left to the policy, which ends it.
const (
	busyTurn  = 20 // actions
	deepStack = 8
)

// shortlist finds the choices that the network must tell apart. It leaves to the policy what is mere bookkeeping.
func (m *Mind) shortlist(g *engine.Game, scores []policy.Score) family {
	m.options = m.options[:0]
	choices, f := g.Choices(), familyOf(g.Asking())
	if f == noFamily || g.Actions() > busyTurn || g.StackSize() > deepStack {
		return f
	}
	// The policy discards only when it must, and then first. Which card to discard is the real question.
	if f == paying && choices[policy.Best(scores)].Verb != engine.Discard {
		return f
	}
	if f == acting && futile(g, scores) {
		return f
	}
	for i, c := range choices {
		// A use that costs nothing and does nothing ends as well as passing does, so playouts never teach against it.
		if c.Verb == engine.Use && scores[i] <= 0 && endless(g.Ability(c.Card, int(c.N))) {
			continue
		}
		if (f != paying || c.Verb == engine.Discard) && m.twinOf(g, c) < 0 {
			m.options = append(m.options, option{index: i})
		}
	}
	return f
}

// futile reports whether all that could be done in answer, or in the opponent's turn, would lose a card's worth. The
// network would overrule that once in a hundred times, and asking it takes a twentieth of a game's time.
func futile(g *engine.Game, scores []policy.Score) bool {
	const loss = -2
	if g.Turn() == g.Decider() && g.StackSize() == 0 {
		return false
	}
	for i, c := range g.Choices() {
		if c.Verb == engine.Prime || c.Verb != engine.Pass && scores[i] > loss { // the policy sees no gain in Priming
			return false
		}
	}
	return true
}

// endless reports whether an ability can be used any number of times for nothing.
func endless(a *program.Ability) bool {
	c := &a.Cost
	return a.PerTurn == 0 && !c.Dull && c.Any+len(c.Elements)+c.Crystals+c.Damage+len(c.Fees) == 0
}

// twinOf is the index of the option that a choice repeats, or -1.
func (m *Mind) twinOf(g *engine.Game, c engine.Choice) int {
	at := slices.IndexFunc(m.options, func(o option) bool { return policy.Alike(g, g.Choices()[o.index], c) })
	if at < 0 {
		return -1
	}
	return m.options[at].index
}

// prior is the score that a choice starts from, given how far the policy puts it behind its favourite. An untrained
// net therefore plays as the policy does.
func prior(behind policy.Score) policy.Score {
	if behind <= 0 {
		return 0
	}
	return -0.4 - 0.8*float32(math.Log(1+float64(min(behind, 200))))
}

func (m *Mind) score(f family, policyScores []policy.Score) {
	g, t, head, words := m.g, &m.tape, &m.net.heads[f], familyWords[f]
	q := question{Decision: g.Decision(), scores: policyScores}
	best := policyScores[policy.Best(policyScores)]
	m.scores = append(m.scores[:0], policyScores...)

	m.choiceTerms = m.choiceTerms[:0]
	source, asker := m.describeQuestion(f, &m.choiceTerms, &q)
	sourceToken, askerVector := m.token(source), m.abilityVector(asker)
	context := t.New(wide)
	t.Gather(context, head.features, m.choiceTerms)
	t.Mix(context, head.position, m.summary)
	t.Mix(context, head.source, sourceToken)
	t.Mix(context, head.asker, askerVector)

	for k := range m.options {
		o := &m.options[k]
		c := g.Choices()[o.index]
		about := subject{card: m.visible(c.Card), object: engine.NoCard, behind: best - policyScores[o.index]}
		m.choiceTerms = m.choiceTerms[:0]
		m.describeChoice(f, &m.choiceTerms, &q, o.index, &about)
		words.describe(&m.choiceTerms, c.Verb, policyScores[o.index], about.behind)
		card, ability, object := m.token(about.card), m.abilityVector(about.ability), m.token(about.object)
		o.hidden, o.deeper = t.Copy(context), t.New(narrow)
		t.Gather(o.hidden, head.features, m.choiceTerms)
		t.Mix(o.hidden, head.card, card)
		t.Mix(o.hidden, head.ability, ability)
		t.Mix(o.hidden, head.object, object)
		t.Rectify(o.hidden)
		t.Mix(o.deeper, head.deeper, o.hidden)
		t.Rectify(o.deeper)
		m.scores[o.index] = prior(about.behind) + t.Output(head.out, o.deeper) + t.Output(head.direct, o.hidden)
	}
}

// scoreTheRest gives a choice that was not shortlisted its twin's score, or else one below the best option's.
func (m *Mind) scoreTheRest(policyBest policy.Score) {
	best := policy.Never
	for _, o := range m.options {
		best = max(best, m.scores[o.index])
	}
	for i, c := range m.g.Choices() {
		if twin := m.twinOf(m.g, c); twin >= 0 {
			m.scores[i] = m.scores[twin]
		} else {
			m.scores[i] = best - 1 + prior(policyBest-m.scores[i])
		}
	}
}

// visible is a card if the viewer knows it, or if it is theirs and so could be found by a search. Otherwise it is
// NoCard: what a sampled world happens to have put there would only be noise.
func (m *Mind) visible(c engine.Card) engine.Card {
	if c != engine.NoCard && (m.g.Knows(m.viewer, c) || m.g.Owner(c) == m.viewer) {
		return c
	}
	return engine.NoCard
}
