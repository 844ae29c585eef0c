package train

import (
	"fmt"
	"math/rand/v2"
	"slices"

	"fftcg/internal/cards/library"
	"fftcg/internal/games/sim"
	"fftcg/internal/players/bot/mind"
	"fftcg/internal/rules/engine"
)

// lesson is a game that the teacher has played, with what it found. It is kept as its moves, which are small and
// quick to play again, so that the pupil can study it more than once.
type lesson struct {
	game    sim.Game
	choices []int32
	moments []moment
	tests   []test
}

// moment is a position whose chance to win is to be learnt.
type moment struct {
	move   int // how many choices came before it
	viewer engine.Seat
	starts bool           // a turn
	chance float32        // the viewer's
	later  *mind.Standing // at the start of the viewer's next turn, if this starts one and there is another
}

// test is a decision whose choices were tried.
type test struct {
	move   int
	trials []mind.Trial
	weight float32
}

// student shows lessons to a pupil.
type student struct {
	pupil       *mind.Pupil
	game, world engine.Game
}

// study adds a lesson's gradient. Its choices are shown only in sampled worlds, so the pupil cannot come to rely on a
// hidden card. It gives the regrets of the pupil's and the policy's favourites.
func (s *student) study(lib *library.Library, l *lesson, dice *rand.Rand, gradient []float32) (h harvest) {
	defer catchFault(l.game, &h)
	g, setup := &s.game, SetupOf(lib, l.game)
	if err := g.Start(&setup); err != nil {
		return fault(l.game, err)
	}
	s.pupil.Begin(gradient)
	moments, tests := l.moments, l.tests
	for move := 0; len(moments)+len(tests) > 0; move++ {
		if len(moments) > 0 && moments[0].move == move {
			s.pupil.Appraise(g, moments[0].viewer, moments[0].chance, moments[0].later)
			moments = moments[1:]
		}
		if len(tests) > 0 && tests[0].move == move {
			h.add(s.take(tests[0], dice))
			tests = tests[1:]
		}
		g.Apply(int(l.choices[move]))
	}
	s.pupil.Finish()
	return h
}

func (s *student) take(t test, dice *rand.Rand) harvest {
	s.world.CopyFrom(&s.game)
	s.world.Sample(s.game.Decider(), dice.Uint64())
	if !slices.Equal(s.world.Choices(), s.game.Choices()) {
		return harvest{}
	}
	own, policys := s.pupil.Compare(&s.world, t.trials, t.weight)
	return harvest{regret: float64(own), policyRegret: float64(policys)}
}

// harvest is what some games gave.
type harvest struct {
	games, turns, positions            int
	faults                             []string
	squaredError, regret, policyRegret float64
}

func (h *harvest) add(other harvest) {
	h.games, h.turns, h.faults = h.games+other.games, h.turns+other.turns, append(h.faults, other.faults...)
	h.positions, h.squaredError = h.positions+other.positions, h.squaredError+other.squaredError
	h.regret, h.policyRegret = h.regret+other.regret, h.policyRegret+other.policyRegret
}

// fault is the harvest of a game that is thrown away.
func fault(game sim.Game, cause any) harvest {
	what := fmt.Sprintf("%s against %s, seed %d: %v", game.Decks[0].Name, game.Decks[1].Name, game.Seed, cause)
	return harvest{faults: []string{what}}
}

// catchFault is deferred. A game that panics is only reported, so that it cannot end hours of training.
func catchFault(game sim.Game, h *harvest) {
	if cause := recover(); cause != nil {
		*h = fault(game, cause)
	}
}
