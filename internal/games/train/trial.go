package train

import (
	"cmp"
	"math"
	"slices"

	"fftcg/internal/players/bot/mind"
	"fftcg/internal/players/bot/policy"
)

// A choice is taught by playing out the favourite and a rival or two from the same position, with the same cards to
// come, to the start of the next turn, and valuing where each ends. Nearly all of the luck cancels, so one such
// comparison tells more than the results of many games.
const (
	trialShare = 0.45 // of the close decisions; one with a clear favourite is tried less often
	rarely     = 0.15 // as a share of that, at the least
	rivals     = 2
	rivalry    = 1.2 // the temperature at which rivals are drawn
	// listening is how many games only the values are learnt from, since until then they cannot judge a playout.
	listening = 8000
)

// trials is a player's room for trying choices.
type trials struct {
	scores  []policy.Score
	options []int
	// ahead is a playout that the real game has followed so far, and so need not be played again.
	ahead line
}

// line is a playout.
type line struct {
	choices []int
	until   int     // the last turn that it plays
	chance  float32 // the first seat's, at its end
}

// follow notes the real game's next choice.
func (t *trials) follow(choice int) {
	if len(t.ahead.choices) > 0 && t.ahead.choices[0] == choice {
		t.ahead.choices = t.ahead.choices[1:]
	} else {
		t.ahead.choices = nil
	}
}

// try perhaps tries the choices of the pending decision, whose scores and options the teacher has just given.
func (p *player) try(favourite int) {
	g := &p.game
	p.options = slices.DeleteFunc(p.options, func(i int) bool { return i == favourite })
	second := slices.MaxFunc(p.options, func(i, j int) int { return cmp.Compare(p.scores[i], p.scores[j]) })
	closeness := math.Exp(float64(p.scores[second]-p.scores[favourite]) / 2)
	if p.listening || p.dice.Float64() >= trialShare*max(rarely, closeness) {
		return
	}
	until := max(1, g.Turns())
	if len(p.ahead.choices) == 0 || p.ahead.choices[0] != favourite || p.ahead.until != until {
		p.ahead = p.playOut(favourite, until)
	}
	tried := []mind.Trial{{Choice: favourite, Result: forSeat(g.Decider(), p.ahead.chance)}}
	for len(tried) <= rivals && len(p.options) > 0 {
		at := p.draw(rivalry)
		rival := p.options[at]
		p.options = slices.Delete(p.options, at, at+1)
		tried = append(tried, mind.Trial{Choice: rival, Result: forSeat(g.Decider(), p.playOut(rival, until).chance)})
	}
	p.note(tried)
}

func (p *player) playOut(first, until int) line {
	const usualLength = 64
	g, l := &p.scratch, line{choices: append(make([]int, 0, usualLength), first), until: until}
	g.CopyFrom(&p.game)
	g.Apply(first)
	for !g.Over() && !startsTurnAfter(g, until) && len(l.choices) < maxMoves {
		choice := p.teacher.Choose(g)
		l.choices = append(l.choices, choice)
		g.Apply(choice)
	}
	l.chance = float32(p.teacher.Value(g, 0))
	return l
}

// note adds trials to the lesson, unless they all came to the same.
func (p *player) note(tried []mind.Trial) {
	var mean float32
	alike := true
	for _, t := range tried {
		mean, alike = mean+t.Result/float32(len(tried)), alike && t.Result == tried[0].Result
	}
	// In a lopsided game every choice matters less, so its lessons are scaled up.
	stakes := max(0.35, 2*math.Sqrt(float64(mean*(1-mean))))
	if !alike {
		p.lesson.tests = append(p.lesson.tests, test{len(p.lesson.choices), tried, float32(1 / stakes)})
	}
}
