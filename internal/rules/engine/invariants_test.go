package engine_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"fftcg/internal/cards/program"
	"fftcg/internal/rules/engine"
)

func TestInvariantsHoldAtEveryDecision(t *testing.T) {
	eachDecision(t, *gameCount, func(g *engine.Game, _ *rand.Rand) error { return g.Check() })
}

func TestACopyPlaysOnAlone(t *testing.T) {
	eachDecision(t, *gameCount/5, func(g *engine.Game, r *rand.Rand) error {
		if g.Over() {
			return nil
		}
		before, quiet, heard := g.Clone(), g.Clone(), g.Clone()
		i := r.IntN(len(g.Choices()))
		quiet.Apply(i)
		if err := heard.Play(
			g.Choices()[i], &engine.Observer{Event: func(engine.Event) {}, Rule: func(*program.Rule) {}},
		); err != nil {
			return err
		}
		if !quiet.Same(heard) || !g.Same(before) {
			return errors.New("two copies differ after one choice, or the original changed")
		}
		return nil
	})
}

func TestNoChoiceIsADeadEnd(t *testing.T) {
	eachDecision(t, *gameCount/3, func(g *engine.Game, r *rand.Rand) error {
		for i, c := range g.Choices() {
			trial := g.Clone()
			for trial.Apply(i); trial.Private(); {
				trial.Apply(r.IntN(len(trial.Choices())))
			}
			if trial.Outcome().Reason == engine.ByFault {
				return fmt.Errorf("%v %s cannot be completed", c.Verb, codeOf(g, c.Card))
			}
		}
		return nil
	})
}

func TestCancelLeavesNoTrace(t *testing.T) {
	var start engine.Game
	cancelled := 0
	eachDecision(t, *gameCount/3, func(g *engine.Game, _ *rand.Rand) error {
		trial := g.Clone()
		if trial.Cancel() != g.Private() {
			return errors.New("only a private decision can be cancelled")
		}
		if !g.Private() {
			start.CopyFrom(g)
			return nil
		}
		if trial.Asking() != engine.Priority && trial.Asking() != engine.DeclareAttack {
			return trial.Check()
		}
		cancelled++
		if trial.Hash() != start.Hash() || !slices.Equal(trial.Choices(), start.Choices()) ||
			trial.Passed() != start.Passed() {
			return errors.New("the game is not as it was before")
		}
		return nil
	})
	if cancelled == 0 {
		t.Error("nothing was cancelled")
	}
}

func TestWhyNotAgreesWithTheChoices(t *testing.T) {
	eachDecision(t, *gameCount/10, func(g *engine.Game, _ *rand.Rand) error {
		s := g.Decider()
		if g.Asking() != engine.Priority {
			return nil
		}
		for c := range g.Known(s).All() {
			for _, choice := range []engine.Choice{
				{Verb: engine.Cast, Card: c}, {Verb: engine.Warp, Card: c}, {Verb: engine.Prime, Card: c},
				{Verb: engine.Use, Card: c}, {Verb: engine.Use, Card: c, N: 1},
			} {
				if why := g.WhyNot(s, choice); (why == engine.NoObstacle) != slices.Contains(g.Choices(), choice) {
					return fmt.Errorf("%v %s has obstacle %d", choice.Verb, codeOf(g, c), why)
				}
			}
		}
		return nil
	})
}

func TestASampleIsBroughtUpToDateWithoutANewDeal(t *testing.T) {
	eachDecision(t, *gameCount/10, func(g *engine.Game, r *rand.Rand) error {
		if g.Over() || g.Asking() != engine.Priority {
			return nil
		}
		s, sample, later := g.Decider(), g.Clone(), g.Clone()
		sample.Sample(s, 7)
		// Whatever this game's own hidden cards are, the sample must put its own back.
		other, again := g.Clone(), sample.Clone()
		other.Sample(s, r.Uint64())
		if kept := again.Resample(other, s); !kept || !again.Same(sample) {
			return errors.New("with nothing changed, the sample changed")
		}
		later.Apply(r.IntN(len(later.Choices())))
		if later.Over() || later.Asking() != engine.Priority {
			return nil
		}
		kept := again.Resample(later, s)
		if kept != (later.Known(s) == g.Known(s)) {
			return fmt.Errorf("kept is %v", kept)
		}
		for c := range g.Cards().All() {
			if kept && (again.Printed(c) != sample.Printed(c) && !g.Knows(s, c) || again.ZoneOf(c) != later.ZoneOf(c)) {
				return fmt.Errorf("%s was dealt again, or left behind", codeOf(g, c))
			}
		}
		return nil
	})
}

func TestASampleKeepsWhatIsKnownAndNothingElse(t *testing.T) {
	eachDecision(t, *gameCount/10, func(g *engine.Game, r *rand.Rand) error {
		s := g.Decider()
		if g.Over() {
			return nil
		}
		direct, reshuffled := g.Clone(), g.Clone()
		direct.Sample(s, 7)
		reshuffled.Sample(s, r.Uint64())
		reshuffled.Sample(s, 7)
		count := map[*program.Card]int{}
		for c := range g.Cards().All() {
			count[g.Printed(c)]++
			count[direct.Printed(c)]--
			if g.Knows(s, c) && g.Printed(c) != direct.Printed(c) || direct.Printed(c) != reshuffled.Printed(c) {
				return fmt.Errorf("the sample changed %s, or depends on where it lay", codeOf(g, c))
			}
		}
		for printed, n := range count {
			if n != 0 {
				return fmt.Errorf("the sample made or lost %s", printed.Code)
			}
		}
		if !slices.Equal(direct.Choices(), g.Choices()) {
			return errors.New("the choices depend on cards that the player does not know")
		}
		direct.Apply(r.IntN(len(direct.Choices())))
		return direct.Check()
	})
}

func TestManualMovesKeepTheInvariants(t *testing.T) {
	var made [engine.ManualKinds]bool
	eachDecision(t, *gameCount/3, func(g *engine.Game, r *rand.Rand) error {
		if r.IntN(8) > 0 {
			return g.Check()
		}
		trial := g.Clone()
		m := engine.Manual{
			Kind:    engine.ManualKind(r.IntN(int(engine.ManualKinds) + 1)),
			Seat:    engine.Seat(r.IntN(2)),
			Card:    engine.Card(r.IntN(engine.MaxCards)),
			N:       []int32{-3000, -1, 0, 1, 2, 4000}[r.IntN(6)],
			Counter: program.Intern("Test"),
		}
		if field := g.InOrder(nil, g.Zone(m.Seat, program.Field)); len(field) > 0 && r.IntN(2) == 0 {
			m.Card = field[r.IntN(len(field))]
		}
		if trial.Manual(m, nil) != nil {
			if !trial.Same(g) {
				return fmt.Errorf("the refused move %+v changed the game", m)
			}
			return nil
		}
		made[m.Kind] = true
		for range 30 {
			if err := trial.Check(); err != nil {
				return fmt.Errorf("%+v: %w", m, err)
			}
			if !trial.Over() {
				trial.Apply(r.IntN(len(trial.Choices())))
			}
		}
		return nil
	})
	if kind := slices.Index(made[:], false); kind >= 0 {
		t.Errorf("no manual move of kind %d was made", kind)
	}
}

func TestAChoiceThatIsNotOfferedChangesNothing(t *testing.T) {
	g, err := engine.New(randomSetup(t, 1))
	if err != nil {
		t.Fatal(err)
	}
	before := g.Clone()
	if err := g.Play(engine.Choice{Verb: engine.Cast, Card: 3}, nil); !errors.Is(err, engine.ErrNotOffered) ||
		!g.Same(before) {
		t.Errorf("got %v", err)
	}
}
