package train

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"

	"fftcg/internal/cards/library"
	"fftcg/internal/games/sim"
	"fftcg/internal/players/bot/mind"
	"fftcg/internal/players/bot/policy"
	"fftcg/internal/rules/engine"
)

// maxMoves ends a game that goes round in circles; nothing is learnt from it.
const maxMoves = 5000

const (
	// A position is taught from the estimates at the starts of later turns, each counting so many times the one
	// before, and at last from the result: TD(λ).
	lambda = 0.6
	// Every turn's start is appraised, since playouts end there, and this share of the other moments.
	glanceShare = 0.012
	// This share of the choices are made loosely, so that the values of other moves than the favourite are learnt too.
	looseShare = 0.2
	looseness  = 0.5
)

// player has a teacher play both seats of a game, and makes a lesson of it. The teacher's policy reads the real game,
// which is quicker than sampling and seldom changes a choice.
type player struct {
	teacher   *mind.Mind
	listening bool // only values are learnt as yet
	dice      *rand.Rand
	lesson    *lesson

	game, scratch engine.Game
	trials
}

// play gives no lesson if the game hits a fault.
func (p *player) play(lib *library.Library, game sim.Game, teacher *mind.Net) (_ *lesson, h harvest) {
	defer catchFault(game, &h)
	g, setup := &p.game, SetupOf(lib, game)
	if err := g.Start(&setup); err != nil {
		return nil, fault(game, err)
	}
	p.teacher, p.listening, p.dice = teacher.New(), teacher.Games < listening, rand.New(rand.NewPCG(game.Seed, 0))
	l := &lesson{game: game}
	p.lesson, p.ahead = l, line{}
	for turn := 0; !g.Over(); {
		switch move := len(l.choices); {
		case move == maxMoves:
			return nil, fault(game, fmt.Sprintf("it takes over %d moves", maxMoves))
		case startsTurnAfter(g, turn):
			turn = g.Turns()
			p.noteTurn()
		case !g.Private() && p.dice.Float64() < glanceShare:
			l.moments = append(l.moments, moment{move: move, viewer: engine.Seat(p.dice.IntN(2))})
		}
		choice := p.choose()
		p.follow(choice)
		l.choices = append(l.choices, int32(choice))
		g.Apply(choice)
	}
	return l, p.settle()
}

// noteTurn adds the start of a turn to the lesson. It is also what came of that seat's last one.
func (p *player) noteTurn() {
	g, l, seat := &p.game, p.lesson, p.game.Decider()
	for i, m := range slices.Backward(l.moments) {
		if m.starts && m.viewer == seat {
			l.moments[i].later = new(mind.StandingOf(g, seat))
			break
		}
	}
	chance := float32(p.teacher.Estimate(g, seat))
	l.moments = append(l.moments, moment{move: len(l.choices), viewer: seat, starts: true, chance: chance})
}

// startsTurnAfter reports whether a game has reached the first quiet moment of a later turn than the one given.
func startsTurnAfter(g *engine.Game, turn int) bool {
	return g.Turns() > turn && g.Asking() == engine.Priority && g.StackSize() == 0
}

func (p *player) choose() int {
	if policy.Idle(&p.game) {
		return 0
	}
	p.scores = append(p.scores[:0], p.teacher.Rate(&p.game)...)
	p.options = p.teacher.Options(p.options[:0])
	favourite := policy.Best(p.scores)
	if len(p.options) < 2 {
		return favourite
	}
	choice := favourite
	if p.dice.Float64() < looseShare {
		choice = p.options[p.draw(looseness)]
	}
	p.try(favourite)
	return choice
}

// draw picks a place among the options, by the softmax of their scores at a temperature.
func (p *player) draw(temperature float64) (best int) {
	most := math.Inf(-1)
	for i, option := range p.options {
		if noisy := float64(p.scores[option])/temperature - math.Log(p.dice.ExpFloat64()); noisy > most {
			best, most = i, noisy
		}
	}
	return best
}

// settle replaces the teacher's estimates with the chances to be learnt.
func (p *player) settle() harvest {
	h := harvest{games: 1, turns: p.game.Turns()}
	result := float32(Points(p.game.Outcome(), 0))
	target := result
	for i, m := range slices.Backward(p.lesson.moments) {
		p.lesson.moments[i].chance = forSeat(m.viewer, target)
		if m.starts {
			estimate := forSeat(m.viewer, m.chance)
			target = lambda*target + (1-lambda)*estimate
			h.positions++
			h.squaredError += float64((result - estimate) * (result - estimate))
		}
	}
	return h
}

// forSeat turns the first seat's chance into a seat's, and back.
func forSeat(s engine.Seat, chance float32) float32 {
	if s == 1 {
		return 1 - chance
	}
	return chance
}
