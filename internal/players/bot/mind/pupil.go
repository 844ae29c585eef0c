package mind

import (
	"math"

	"fftcg/internal/players/bot/policy"
	"fftcg/internal/rules/engine"
)

// The weights of the losses beside the open estimate's.
const (
	choiceWeight  = 6
	seenWeight    = 0.5
	outlookWeight = 0.03
)

// Pupil is a mind that is shown parts of one game at a time, and works out how its net's weights should change.
type Pupil struct {
	mind     *Mind
	gradient []float32
	slopes   []float32
}

// Trial is how a choice did when it was played out.
type Trial struct {
	Choice int
	Result float32 // the deciding seat's chance to win
}

// NewPupil makes a pupil. The net's weights may change between its games.
func (n *Net) NewPupil() *Pupil {
	p := &Pupil{mind: n.New()}
	p.mind.tape.Learning = true
	return p
}

// Begin starts a game, whose lessons are to be added to a gradient.
func (p *Pupil) Begin(gradient []float32) {
	m := p.mind
	m.tape.Clear()
	m.Meet()
	clear(m.cards)
	clear(m.abilities)
	clear(m.byCard[:])
	m.lists = [2]list{}
	p.gradient = gradient
}

// Compare teaches a decision, in a sampled world, from trials of some of the choices that the network scores there.
//
// Each pair is a logistic loss, weighted by how much better the better one did. Its minimum therefore favours the
// choice with the higher mean result, not the one that is more often a little better. It returns the regret of the
// pupil's own favourite among them, beside that of the policy's.
func (p *Pupil) Compare(world *engine.Game, trials []Trial, weight float32) (own, policys float32) {
	m, f := p.mind, familyOf(world.Asking())
	policyScores := m.policy.Rate(world)
	m.options, m.surveyed = m.options[:0], false
	for _, t := range trials {
		m.options = append(m.options, option{index: t.Choice})
	}
	m.survey(world, world.Decider())
	m.score(f, policyScores)
	p.slopes = append(p.slopes[:0], make([]float32, len(trials))...)
	for i, better := range trials {
		for j, worse := range trials {
			if lead := better.Result - worse.Result; lead > 0 {
				slope := weight * lead / (1 + float32(math.Exp(float64(m.scores[better.Choice]-m.scores[worse.Choice]))))
				p.slopes[i], p.slopes[j] = p.slopes[i]-slope, p.slopes[j]+slope
			}
		}
	}
	for i, o := range m.options {
		slope := choiceWeight * p.slopes[i]
		m.tape.Blame(p.gradient, m.net.heads[f].out, o.deeper, slope)
		m.tape.Blame(p.gradient, m.net.heads[f].direct, o.hidden, slope)
	}
	return regret(trials, m.scores), regret(trials, policyScores)
}

func regret(trials []Trial, scores []policy.Score) float32 {
	best, favourite := trials[0], trials[0]
	for _, t := range trials[1:] {
		if t.Result > best.Result {
			best = t
		}
		if scores[t.Choice] > scores[favourite.Choice] {
			favourite = t
		}
	}
	return best.Result - favourite.Result
}

// Appraise teaches a seat's chance to win in the real game, and its standing a round later if that is given.
func (p *Pupil) Appraise(game *engine.Game, viewer engine.Seat, chance float32, later *Standing) {
	m := p.mind
	m.look(game, viewer)
	critic := m.critic()
	if later != nil {
		p.foretell(critic, later)
	}
	seen, open := m.seenEstimate(), m.estimate(&m.net.open, critic)
	m.tape.Blame(p.gradient, m.net.open.out, open.hidden, open.chance-chance)
	m.tape.Blame(p.gradient, m.net.seen.out, seen.hidden, seenWeight*(seen.chance-chance))
}

// Finish completes the game's gradient.
func (p *Pupil) Finish() { p.mind.tape.Backward(p.gradient) }
