package train

import (
	"bytes"
	"context"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"fftcg/internal/cards/card"
	"fftcg/internal/cards/library"
	"fftcg/internal/decks/builtin"
	"fftcg/internal/decks/deck"
	"fftcg/internal/decks/theme"
	"fftcg/internal/players/bot"
	"fftcg/internal/players/bot/mind"
	"fftcg/internal/tools/testenv"
)

// brief is a run of two batches with the built-in cards, from the weights in the program.
func brief(t *testing.T, threads int) Config {
	t.Helper()
	lib := library.New(card.NewCatalogue(builtin.Cards()))
	decks, err := TrainingDecks(lib, nil, nil)
	if err != nil {
		t.Fatal(err)
	}
	games := 2 * lanes * laneGames
	return Config{
		Library: lib, Decks: decks, Dir: t.TempDir(), From: mind.TrainedFile(), Games: games, Every: games,
		Deals: 4, Threads: threads,
	}
}

func read(t *testing.T, dir, name string) []byte {
	t.Helper()
	data, err := os.ReadFile(filepath.Join(dir, name))
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func TestARunGoesOnWhereItStoppedWhateverTheThreads(t *testing.T) {
	one, three := brief(t, 1), brief(t, 3)
	for round := 1; round <= 2; round++ {
		for _, c := range []Config{one, three} {
			points, err := Run(t.Context(), c)
			if want := c.From.Games + round*c.Games; err != nil || len(points) != 1 || points[0].Games != want {
				t.Fatalf("the curve is %+v, not a point at %d games: %v", points, want, err)
			}
			if p := points[0]; p.Faults > 0 || p.Regret == 0 || p.SquaredError == 0 {
				t.Errorf("the point is %+v", p)
			}
		}
	}
	if !bytes.Equal(read(t, one.Dir, latestFile), read(t, three.Dir, latestFile)) {
		t.Error("the weights depend on the threads")
	}
	if lines := bytes.Count(read(t, one.Dir, curveFile), []byte{'\n'}); lines != 3 {
		t.Errorf("the curve has %d lines", lines)
	}
}

func TestAStoppedRunLeavesACheckpoint(t *testing.T) {
	ctx, stop := context.WithCancel(t.Context())
	c := brief(t, 1)
	c.Progress = func(int) { stop() }
	if _, err := Run(ctx, c); err != nil {
		t.Fatal(err)
	}
	f, err := ReadWeights(filepath.Join(c.Dir, latestFile))
	if err != nil || f.Games != c.From.Games+lanes*laneGames {
		t.Errorf("the checkpoint is %v: %v", f, err)
	}
}

func TestADamagedCheckpointIsNamedAndKept(t *testing.T) {
	c := brief(t, 1)
	if err := os.WriteFile(filepath.Join(c.Dir, latestFile), []byte("oops"), 0o600); err != nil {
		t.Fatal(err)
	}
	_, err := Run(t.Context(), c)
	if err == nil || !strings.Contains(err.Error(), latestFile) || string(read(t, c.Dir, latestFile)) != "oops" {
		t.Errorf("the error is %v", err)
	}
}

func TestTheGatePassesOnlyTheBetterBot(t *testing.T) {
	c := brief(t, 1)
	arena := Arena{Library: c.Library, Deal: c.Decks.Deal}
	for want, bots := range map[bool][2]bot.Kind{true: {bot.Normal, {}}, false: {{}, bot.Normal}} {
		pairs, passed, err := arena.Gate(t.Context(), bots[0], bots[1], 1000)
		if err != nil || passed != want || pairs.N > 200 {
			t.Errorf("%v: passed is %v after %d pairs: %v", bots, passed, pairs.N, err)
		}
	}
}

func TestTrainingNeverDealsWhatIsHeldOut(t *testing.T) {
	lib := library.New(testenv.Cards(t))
	isHeld := func(c *card.Card) bool { return c.SetCode() == "25" }
	list := &deck.Deck{Main: []*card.Card{lib.All()[slices.IndexFunc(lib.All(), isHeld)]}}
	training, err := TrainingDecks(lib, []*deck.Deck{list}, []string{"25"})
	if err != nil {
		t.Fatal(err)
	}
	held, err := HeldOutDecks(lib, nil)
	if err != nil {
		t.Fatal(err)
	}
	starters := builtin.Starters(lib)
	for seed := range uint64(400) {
		d := training.Deal(seed)[0]
		if slices.ContainsFunc(starters, func(s builtin.Deck) bool { return slices.Equal(s.Main, d.Main) }) {
			t.Fatalf("training deals the starter deck %s, which it was not given", d.Name)
		}
		heldTheme := strings.Contains(d.Name, ":") && (&theme.Theme{Name: d.Name}).HeldOut()
		if heldTheme || slices.ContainsFunc(slices.Concat(d.Main, d.LB), isHeld) {
			t.Fatalf("training deals %s: %s", d.Name, card.Join(d.Main))
		}
		d = held.Deal(seed)[0]
		if !(&theme.Theme{Name: d.Name}).HeldOut() {
			t.Fatalf("%s is dealt as held out", d.Name)
		}
	}
}
