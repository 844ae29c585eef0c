package bot

import (
	"slices"

	"fftcg/internal/cards/program"
	"fftcg/internal/players/bot/guess"
	"fftcg/internal/players/bot/search"
	"fftcg/internal/rules/engine"
)

// senses is the only way in which a bot sees a game.
type senses struct {
	seed  uint64
	pool  []*program.Card
	world *engine.Game
}

func newSenses(o Options) *senses { return &senses{seed: o.Seed, pool: o.Pool} }

// look gives a world that the deciding seat cannot tell from the game. It holds until the next look.
func (s *senses) look(g *engine.Game) *engine.Game {
	if s.world == nil {
		s.world = new(engine.Game)
	}
	imagine(s.world, g, s.guesses(g, 1), s.moment(g))
	return s.world
}

// lookAgain is look for a bot that plays nothing out, and so loses nothing if the hidden cards lie as they last did.
func (s *senses) lookAgain(g *engine.Game) {
	kept := s.world != nil && s.world.Resample(g, g.Decider())
	if !kept {
		s.look(g)
	}
}

// moment is a seed that changes as the game goes on, made only of what is public.
func (s *senses) moment(g *engine.Game) uint64 {
	const odd = 0x9e3779b97f4a7c15
	seed := s.seed
	for _, n := range [...]int{g.Turns(), int(g.Phase()), g.Actions(), g.Attacked().Count(), g.StackSize()} {
		seed = (seed ^ seed>>29 + uint64(n) + 1) * odd
	}
	return seed
}

// worlds gives any number of such worlds, for a search.
func (s *senses) worlds(g *engine.Game) search.Worlds {
	const lists = 24 // each costs a guide some study, so the worlds share a few
	return s.worldsOf(g, lists)
}

// worldsOf gives worlds that share so many guesses at a closed list.
func (s *senses) worldsOf(g *engine.Game, lists int) search.Worlds {
	seed, guesses := s.moment(g), s.guesses(g, lists)
	return func(n uint64, into *engine.Game) { imagine(into, g, guesses, seed+n) }
}

// guesses makes up the opponent's unknown cards in so many ways, or in none if the lists are open.
func (s *senses) guesses(g *engine.Game, n int) []engine.Deck {
	if len(s.pool) == 0 {
		return nil
	}
	return guess.Unknown(g, g.Decider(), s.pool, s.moment(g), n)
}

func imagine(world, g *engine.Game, guesses []engine.Deck, seed uint64) {
	world.CopyFrom(g)
	if len(guesses) > 0 {
		err := world.Assume(g.Decider(), guesses[seed%uint64(len(guesses))])
		if err != nil {
			panic(err) // a guess has the right size, and is no bigger than a deck
		}
	}
	world.Sample(g.Decider(), seed)
}

// indexIn finds a world's i-th choice among the game's. They differ only if a hidden card bears on what is legal.
func indexIn(g, world *engine.Game, i int) int {
	return max(0, slices.Index(g.Choices(), world.Choices()[i]))
}
