package train

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"github.com/natefinch/atomic"

	"fftcg/internal/basics/stats"
	"fftcg/internal/cards/program"
	"fftcg/internal/players/bot/mind"
	"fftcg/internal/players/bot/neural"
)

// The files of a run. The optimiser's state and the lessons are not among them: both are soon made again.
const (
	latestFile  = "latest.weights"
	averageFile = "average.weights"
	bestFile    = "best.weights" // the last average to pass the gate
	curveFile   = "curve.csv"
)

// Point is a point of the learning curve. Its rates are those of the averaged weights, without search, on decks
// like those of training.
type Point struct {
	Games   int      `json:"games"`            // learnt from so far, in all runs
	Seconds float64  `json:"seconds"`          // of training since the last point
	Faults  int      `json:"faults"`           // games since then that were thrown away
	Causes  []string `json:"causes,omitempty"` // of those

	Turns        float64 `json:"turns"`         // in a game of self-play
	Regret       float64 `json:"regret"`        // of its favourites in the playouts, as a share of normal's
	SquaredError float64 `json:"squared_error"` // of the critic's chance against the result

	AgainstNormal float64        `json:"against_normal"`
	Interval      stats.Interval `json:"interval"`
	AgainstBest   float64        `json:"against_best"`
	GateGames     int            `json:"gate_games"`
	Passed        bool           `json:"passed"`
}

const curveHeading = "games,seconds,faults,turns,regret,squared_error," +
	"against_normal,low,high,against_best,gate_games,passed\n"

// record adds a point to the curve's file.
func (t *trainer) record(p Point) error {
	path := filepath.Join(t.Dir, curveFile)
	curve, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		curve = []byte(curveHeading)
	} else if err != nil {
		return err
	}
	curve = fmt.Appendf(curve, "%d,%.0f,%d,%.1f,%.3f,%.4f,%.3f,%.3f,%.3f,%.3f,%d,%t\n",
		p.Games, p.Seconds, p.Faults, p.Turns, p.Regret, p.SquaredError,
		p.AgainstNormal, p.Interval[0], p.Interval[1], p.AgainstBest, p.GateGames, p.Passed)
	return atomic.WriteFile(path, bytes.NewReader(curve))
}

// ReadWeights reads a file of weights.
func ReadWeights(path string) (*neural.File, error) {
	r, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer r.Close()
	f, err := neural.Read(r)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return f, nil
}

// resume loads the checkpoint. What it lacks is made from the weights that the run starts from.
func (t *trainer) resume() error {
	if err := os.MkdirAll(t.Dir, 0o750); err != nil {
		return err
	}
	files := map[string]*neural.File{}
	for _, name := range []string{latestFile, averageFile, bestFile} {
		f, err := ReadWeights(filepath.Join(t.Dir, name))
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
		files[name] = f
	}
	cards := slices.DeleteFunc(t.Library.Programs(t.Decks.cards), func(c *program.Card) bool { return c.Manual })
	load := func(f *neural.File) (*mind.Net, error) {
		if f == nil {
			return mind.Untrained(cards, t.Seed), nil
		}
		return mind.Load(f, cards...)
	}
	var err error
	t.champion, err = load(cmp.Or(files[bestFile], t.From))
	if err != nil {
		return err
	}
	t.net, err = load(cmp.Or(files[latestFile], files[bestFile], t.From))
	if err != nil {
		return err
	}
	t.average = slices.Clone(t.net.Weights)
	if files[latestFile] != nil && files[averageFile] != nil {
		t.average, err = t.net.Load(files[averageFile])
	}
	return err
}

func (t *trainer) saveCheckpoint() error {
	return errors.Join(t.save(latestFile, t.net), t.save(averageFile, t.net.With(t.average, t.net.Games)))
}

func (t *trainer) save(name string, net *mind.Net) error {
	data, err := net.Bytes()
	if err != nil {
		return err
	}
	return atomic.WriteFile(filepath.Join(t.Dir, name), bytes.NewReader(data))
}
