package mind

import (
	"math"

	"fftcg/internal/players/bot/neural"
	"fftcg/internal/players/bot/value"
	"fftcg/internal/rules/engine"
)

// estimate is a value head's last layer, and the viewer's chance to win that it gives.
type estimate struct {
	hidden neural.Vector
	chance float32
}

func (m *Mind) join(j junction, rival neural.Vector) neural.Vector {
	v := m.tape.New(j.shared.Width)
	m.tape.Mix(v, j.shared, m.summary)
	m.tape.Mix(v, j.rival, rival)
	m.tape.Rectify(v)
	return v
}

func (m *Mind) estimate(h *valueHead, rival neural.Vector) estimate {
	v := m.join(h.junction, rival)
	return estimate{v, float32(1 / (1 + math.Exp(-float64(m.tape.Output(h.out, v)))))}
}

// seenEstimate values the position by what the viewer knows.
func (m *Mind) seenEstimate() estimate { return m.estimate(&m.net.seen, m.shownList()) }

// shownList is a sketch of the opponent's list, from those of its cards that the viewer knows. Without it, a seat with
// a strong deck would take every opponent for a usual one, and hope for too much.
func (m *Mind) shownList() neural.Vector {
	const unsure = 3 // a few cards say little, so the mean is taken as if there were this many blank ones too
	var shown engine.Set
	for c := range m.g.Known(m.viewer).And(m.g.Cards()).All() {
		if m.g.Owner(c) != m.viewer {
			shown = shown.With(c)
		}
	}
	mean := m.tape.New(wide)
	for c := range shown.All() {
		m.tape.Add(mean, m.read(&m.codeOf(m.card(c)).gist), 2/float32(shown.Count()+unsure))
	}
	return mean
}

// critic sums up the position with the opponent's hand and list in view.
func (m *Mind) critic() neural.Vector {
	rival, t := m.viewer.Other(), &m.tape
	var theirs holdings
	m.hold(&theirs, rival)
	hand := t.New(narrow)
	for c := range m.sides[rival].hand.All() {
		t.Add(hand, m.newToken(c, rival, &theirs), pooledShare)
	}
	secrets := m.read(&theirs.asSecret)
	critic := m.trunk(&m.net.critic, &m.own.toCritic)
	t.Mix(critic, m.net.secretHand, hand)
	t.Add(critic, secrets, 1)
	t.Rectify(critic)
	return critic
}

// look surveys a game that has not just been rated.
func (m *Mind) look(g *engine.Game, viewer engine.Seat) {
	m.policy.Survey(g)
	m.surveyed = false
	m.survey(g, viewer)
	m.surveyed = false // no move goes on from here
}

// Chance is a seat's chance to win, by what that seat knows. It is the one method that may be given the real game.
func (m *Mind) Chance(g *engine.Game, s engine.Seat) float64 {
	if g.Over() {
		return value.Result(g, s)
	}
	m.look(g, s)
	return float64(m.seenEstimate().chance)
}

// Value is Estimate as the end of a playout is judged: a game that goes on is never quite won or lost. So a win now
// is preferred to a sure one later, and in a lost game it is still worth lasting another turn.
func (m *Mind) Value(world *engine.Game, s engine.Seat) float64 {
	const doubt = 0.02
	if world.Over() {
		return value.Result(world, s)
	}
	return doubt + (1-2*doubt)*m.Estimate(world, s)
}

// Estimate is a seat's chance to win a sampled world that is not over, with both hands and lists in view.
func (m *Mind) Estimate(world *engine.Game, s engine.Seat) float64 {
	m.look(world, world.Decider())
	chance := float64(m.estimate(&m.net.open, m.critic()).chance)
	if s != m.viewer {
		return 1 - chance
	}
	return chance
}
