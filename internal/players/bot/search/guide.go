package search

import (
	"fftcg/internal/players/bot/policy"
	"fftcg/internal/players/bot/value"
	"fftcg/internal/rules/engine"
)

// Guide is the judgement that a search is built on. It proposes the moves, plays them out, and values where that ends.
// Each of a search's threads has its own.
type Guide interface {
	// Meet says that the next game shown does not go on from the last one.
	Meet()
	// Rate scores each choice, in about CP. The slice holds until the next call.
	Rate(world *engine.Game) []policy.Score
	// Choose is the index of the best choice.
	Choose(world *engine.Game) int
	// Value is a seat's chance to win, with every card in view.
	Value(world *engine.Game, s engine.Seat) float64
}

// Style is a guide, and how far to rely on it.
type Style struct {
	NewGuide func() Guide
	// Hurried is for a search with too few iterations or too little time to grow a tree, and Leisured for any other.
	Hurried, Leisured Outlook
	// Stamina is how many choices the playouts of one decision may make for each iteration; 0 is any number. It bounds
	// the time of a busy position, as a clock would, but alike on every machine.
	Stamina int
}

// Outlook is how playouts are made and weighed.
type Outlook struct {
	// Horizon is how many turns later a playout is valued, at that turn's start.
	Horizon int
	// Trust is how much chance to win one point of the guide's score is worth, against the result of one playout.
	Trust float64
}

// ByPolicy is the style of the hard bot.
var ByPolicy = Style{
	NewGuide: func() Guide { return policyGuide{policy.New(policy.Fitted)} },
	Hurried:  Outlook{Horizon: 2, Trust: 0.016},
	Leisured: Outlook{Horizon: 2, Trust: 0.016},
}

type policyGuide struct{ *policy.Policy }

func (policyGuide) Meet() {}

func (p policyGuide) Value(world *engine.Game, s engine.Seat) float64 {
	return value.Fitted.Chance(p.Policy, world, s, world.Cards())
}
