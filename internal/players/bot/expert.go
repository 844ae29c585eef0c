package bot

import (
	"slices"

	"fftcg/internal/players/bot/mind"
	"fftcg/internal/players/bot/policy"
	"fftcg/internal/players/bot/search"
	"fftcg/internal/rules/engine"
)

// instinctBot is expert:0. It does what the network likes best, with no search.
type instinctBot struct {
	*senses
	mind *mind.Mind
	last step
}

// step is a choice that has been made in the game, and is still to be made in the bot's world.
type step struct {
	opens  bool // it may be followed by more steps of the same move
	moment uint64
	choice int
}

func (b *instinctBot) Choose(g *engine.Game) int {
	if policy.Idle(g) {
		b.last = step{}
		return 0
	}
	followed := b.follow(g)
	if !followed {
		b.lookAgain(g)
	}
	choice := b.mind.Choose(b.world)
	opens := g.Private() || g.Asking() == engine.Priority || g.Asking() == engine.DeclareAttack
	b.last = step{opens, b.moment(g), choice}
	return indexIn(g, b.world, choice)
}

// follow takes the last world on to the next step of a move, such as its payment, and reports whether it could. Nothing
// is learnt between such steps, so a new world would be the same, and sampling is a quarter of the work.
func (b *instinctBot) follow(g *engine.Game) bool {
	world, seat := b.world, g.Decider()
	if !b.last.opens || !g.Private() || b.last.moment != b.moment(g) || world.Known(seat) != g.Known(seat) {
		return false
	}
	world.Apply(b.last.choice)
	for world.Private() && len(world.Choices()) == 1 {
		world.Apply(0)
	}
	return world.Private() && world.Decider() == seat && slices.Equal(world.Choices(), g.Choices())
}

// styleOf is how expert searches with a net. A playout of one turn costs less than half as much as one of two, and has
// almost no luck in it, so a few are enough to compare two moves.
func styleOf(net *mind.Net) search.Style {
	return search.Style{
		NewGuide: func() search.Guide { return mindGuide{net.New()} },
		Hurried:  search.Outlook{Horizon: 1, Trust: 0.005},
		Leisured: search.Outlook{Horizon: 2, Trust: 0.02},
		Stamina:  50,
	}
}

// mindGuide gives a mind's scores on about the policy's scale, which the search's limits of doubt are set for.
type mindGuide struct{ *mind.Mind }

func (m mindGuide) Rate(world *engine.Game) []policy.Score {
	const scale = 2
	scores := m.Mind.Rate(world)
	for i := range scores {
		scores[i] *= scale
	}
	return scores
}
