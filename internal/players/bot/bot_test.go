package bot_test

import (
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"fftcg/internal/cards/card"
	"fftcg/internal/cards/library"
	"fftcg/internal/cards/program"
	"fftcg/internal/decks/builtin"
	"fftcg/internal/decks/deck"
	"fftcg/internal/games/sim"
	"fftcg/internal/players/bot"
	"fftcg/internal/rules/engine"
	"fftcg/internal/tools/testenv"
)

var realCards struct {
	sync.Once
	sim.Config
}

// match is a run of paired games with random decks of real cards.
func match(t testing.TB, games int, bots ...string) sim.Config {
	t.Helper()
	cards := testenv.Cards(t)
	realCards.Do(func() {
		lib := library.New(card.NewCatalogue(builtin.Cards(), cards.All()))
		lib.CompileAll()
		generator, err := deck.NewGenerator(deck.RandomPool(lib.Catalogue), lib)
		if err != nil {
			t.Fatal(err)
		}
		decks := [2]deck.Source{{Random: generator}, {Random: generator}}
		realCards.Config = sim.Config{Library: lib, Decks: decks, Paired: true}
	})
	c := realCards.Config
	c.Games, c.Bots = games, [2]bot.Kind{kind(t, bots[0]), kind(t, bots[1])}
	return c
}

func kind(t testing.TB, name string) bot.Kind {
	t.Helper()
	k, err := bot.Parse(name)
	if err != nil {
		t.Fatal(err)
	}
	return k
}

// eachDecision shows every so-many-th real decision of some games between normal bots.
func eachDecision(t testing.TB, games, every int, see func(g *engine.Game, pool []*program.Card)) {
	t.Helper()
	if testing.Short() {
		games = 1
	}
	c := match(t, games, "normal", "normal")
	c.Paired = false
	pool, n := c.Library.Programs(c.Library.From(card.Official)), 0
	referee := sim.Referee{Library: c.Library, AfterMove: func(g *engine.Game) {
		if len(g.Choices()) < 2 {
			return
		}
		n++
		if n%every == 0 {
			see(g, pool)
		}
	}}
	for i := range games {
		if result := referee.Play(t.Context(), c.Game(i, new([2]deck.Deck))); result.Err != nil {
			t.Fatal(result.Err)
		}
	}
}

func TestHiddenCardsNeverChangeAChoice(t *testing.T) {
	for name, every := range map[string]int{"easy": 1, "normal": 1, "hard:40": 9, "expert:0": 1, "expert:20": 9} {
		t.Run(name, func(t *testing.T) {
			k := kind(t, name)
			eachDecision(t, 6, every, func(g *engine.Game, pool []*program.Card) {
				seat, before, other := g.Decider(), g.Clone(), g.Clone()
				choose := func(g *engine.Game, pool []*program.Card) engine.Choice {
					return g.Choices()[k.New(bot.Options{Seed: 7, Pool: pool}).Choose(g)]
				}
				other.Sample(seat, g.Hash())
				if choose(g, nil) != choose(other, nil) {
					t.Fatalf("turn %d, %s: the choice depends on where the hidden cards lie", g.Turns(), g.Asking())
				}
				main, lb := g.Unknown(seat)
				if err := other.Assume(seat, engine.Deck{Main: pool[:main], LB: pool[:lb]}); err != nil {
					t.Fatal(err)
				}
				if choose(g, pool) != choose(other, pool) {
					t.Fatalf("turn %d, %s: the choice depends on a closed list", g.Turns(), g.Asking())
				}
				if !g.Same(before) {
					t.Fatal("choosing changed the game")
				}
			})
		})
	}
}

// The expert keeps its world from one decision to the next, so a whole game must be the same too.
func TestHiddenCardsNeverChangeALaterChoice(t *testing.T) {
	var bots [2][2]bot.Bot
	eachDecision(t, 6, 1, func(g *engine.Game, _ []*program.Card) {
		seat, other := g.Decider(), g.Clone()
		if g.Turns() == 0 || bots[seat][0] == nil {
			bots[seat] = [2]bot.Bot{bot.Instinct.New(bot.Options{}), bot.Instinct.New(bot.Options{})}
		}
		other.Sample(seat, g.Hash())
		if g.Choices()[bots[seat][0].Choose(g)] != other.Choices()[bots[seat][1].Choose(other)] {
			t.Fatalf("turn %d, %s: the choice depends on where the hidden cards lie", g.Turns(), g.Asking())
		}
	})
}

func TestThreadsNeverChangeAChoice(t *testing.T) {
	for _, k := range []bot.Kind{kind(t, "hard:100"), kind(t, "expert:60")} {
		eachDecision(t, 2, 5, func(g *engine.Game, pool []*program.Card) {
			if g.Turns()%2 == 0 {
				pool = nil
			}
			one := k.New(bot.Options{Threads: 1, Pool: pool}).Choose(g)
			five := k.New(bot.Options{Threads: 5, Pool: pool}).Choose(g)
			if one != five {
				t.Fatalf("%s, turn %d, %s: choice %d on one thread, %d on five", k, g.Turns(), g.Asking(), one, five)
			}
		})
	}
}

func TestHiddenCardsNeverChangeAChance(t *testing.T) {
	eachDecision(t, 3, 3, func(g *engine.Game, pool []*program.Card) {
		seat, other := g.Decider(), g.Clone()
		main, lb := g.Unknown(seat)
		if err := other.Assume(seat, engine.Deck{Main: pool[:main], LB: pool[:lb]}); err != nil {
			t.Fatal(err)
		}
		other.Sample(seat, g.Hash())
		if a, b := bot.Chance(g, seat), bot.Chance(other, seat); a != b {
			t.Fatalf("turn %d, %s: the chance is %v, or %v with other hidden cards", g.Turns(), g.Asking(), a, b)
		}
	})
}

func TestHintsAreWholeLegalMoves(t *testing.T) {
	eachDecision(t, 1, 25, func(g *engine.Game, pool []*program.Card) {
		hints := bot.Hints(g, bot.Options{Pool: pool})
		if len(hints) == 0 {
			t.Fatalf("no hint for %s", g.Asking())
		}
		for i, hint := range hints {
			if hint.Chance < 0 || hint.Chance > hints[max(0, i-1)].Chance || hint.Chance > 1 {
				t.Errorf("the chances are out of order: %v", hints)
			}
			trial := g.Clone()
			for _, c := range hint.Choices {
				if err := trial.Play(c, nil); err != nil {
					t.Errorf("%v: %v", hint.Choices, err)
				}
			}
			if trial.Asking() == engine.PayCP {
				t.Errorf("%v leaves its cost unpaid", hint.Choices)
			}
		}
	})
}

func TestChanceFollowsTheGame(t *testing.T) {
	const games = 100
	c := match(t, games, "normal", "normal")
	var last float64
	referee := sim.Referee{Library: c.Library, AfterMove: func(g *engine.Game) {
		if !g.Over() && g.Phase() == program.MainPhase1 && len(g.Choices()) > 1 {
			last = bot.Chance(g, 0)
		}
	}}
	right := 0
	for i := range games {
		winner := referee.Play(t.Context(), c.Game(2*i, new([2]deck.Deck))).Outcome.Winner
		if last > 0.5 == (winner == 0) {
			right++
		}
	}
	if right < games*9/10 {
		t.Errorf("in the last turn it favours the winner in only %d of %d games", right, games)
	}
}

func TestEachBotBeatsTheOneBelow(t *testing.T) {
	for _, m := range []struct {
		bots  string
		games int
		least float64
	}{
		{"easy,random", 200, 0.85}, {"normal,random", 400, 0.97}, {"normal,easy", 200, 0.7},
		{"hard:100,normal", 40, 0.55}, {"expert:0,normal", 400, 0.53},
	} {
		if testing.Short() && strings.HasPrefix(m.bots, "hard") {
			continue
		}
		r, err := sim.Run(t.Context(), match(t, m.games, strings.Split(m.bots, ",")...))
		if err != nil {
			t.Fatal(err)
		}
		if r.Errors > 0 || float64(r.Wins[0]) < m.least*float64(m.games) {
			t.Errorf("%s: %d wins in %d games, with the errors %v", m.bots, r.Wins[0], m.games, r.Faults)
		}
	}
}

func TestParse(t *testing.T) {
	for name, want := range map[string]string{
		"random": "random", "Easy": "easy", "hard": "hard", "HARD:50": "hard:50",
		"expert": "expert", "expert:0": "expert:0", "expert:50": "expert:50",
	} {
		if got := kind(t, name).String(); got != want {
			t.Errorf("%q is %s", name, got)
		}
	}
	accepted := func(name string) bool { _, err := bot.Parse(name); return err == nil }
	bad := []string{"", "wise", "normal:5", "hard:", "hard:0", "hard:-1", "hard:1e3", "hard:9999999", "expert:-1"}
	if slices.ContainsFunc(bad, accepted) {
		t.Errorf("one of %q is accepted", bad)
	}
}

// BenchmarkDecision times hard on one thread, over the decisions that it searches in a game.
func BenchmarkDecision(b *testing.B) {
	var times []time.Duration
	for b.Loop() {
		eachDecision(b, 4, 2, func(g *engine.Game, _ []*program.Card) {
			if start := time.Now(); !g.Private() {
				kind(b, "hard").New(bot.Options{Threads: 1}).Choose(g)
				times = append(times, time.Since(start))
			}
		})
	}
	times = slices.DeleteFunc(times, func(d time.Duration) bool { return d < time.Millisecond })
	slices.Sort(times)
	var total time.Duration
	for _, d := range times {
		total += d
	}
	b.ReportMetric(float64(total.Milliseconds())/float64(len(times)), "mean-ms")
	b.ReportMetric(float64(times[len(times)*3/4].Milliseconds()), "p75-ms")
	b.ReportMetric(float64(times[len(times)*19/20].Milliseconds()), "p95-ms")
}
