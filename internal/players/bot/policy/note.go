package policy

import "fftcg/internal/rules/engine"

// Note is what the policy saw on its way to a choice's score. The expert bot's network weighs these parts anew.
type Note struct {
	Effect Score       // the gain from the ability, or from what a Character does on entering
	CP     int         // that a cast or use takes
	Cost   Score       // of the cheapest way to pay
	Object engine.Card // the best card to aim it at or find with it, or NoCard
	Found  int         // how many cards it could pick from; -1 if it picks none

	best Score // of Object
}

var blankNote = Note{Cost: unaffordable, Object: engine.NoCard, Found: -1, best: Never}

func (n *Note) gains(effect Score) {
	if n.Effect == 0 || effect > n.Effect {
		n.Effect = effect
	}
}

func (n *Note) picks(r *ranking, from engine.Set) {
	n.Found = max(n.Found, from.Count())
	if r.n > 0 && r.scores[0] > n.best {
		n.Object, n.best = r.cards[0], r.scores[0]
	}
}

// Note is about the i-th choice of the decision last rated.
func (p *Policy) Note(i int) *Note {
	if i < len(p.notes) {
		return &p.notes[i]
	}
	return &blankNote
}

// Doomed is the Forwards that, at the decision last rated, the battle or the top of the stack was about to take.
func (p *Policy) Doomed() engine.Set { return p.doomed }

// Blow is the damage that one side of a battle would deal the other, in the game last seen.
func (p *Policy) Blow(side, other engine.Set) int { return p.blow(side, other) }
