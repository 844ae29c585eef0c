package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"path/filepath"

	"github.com/spf13/cobra"

	"fftcg/internal/decks/deck"
	"fftcg/internal/games/sim"
	"fftcg/internal/games/train"
	"fftcg/internal/players/bot/mind"
	"fftcg/internal/players/bot/neural"
)

func init() { register(trainCommand) }

type trainFlags struct {
	train.Config
	lists, heldSets []string
	from            string
	fresh           bool
}

func trainCommand(a *app) *cobra.Command {
	f := trainFlags{Config: train.Config{Deals: 500}}
	cmd := &cobra.Command{
		Use:   "train DIR [LIST...]",
		Short: "Train the expert bot by self-play",
		Long: "Train the expert bot's network by self-play, on themed, tuned and random decks of the loaded cards,\n" +
			"and on each LIST, which is a deck file.\n" +
			"DIR keeps the checkpoint, the learning curve (curve.csv) and the last weights to pass the gate\n" +
			"(best.weights). A run goes on from the checkpoint, or else from the weights in this program.\n" +
			"Ctrl-C saves a checkpoint and stops.",
		Args: withUsage(cobra.MinimumNArgs(1)),
		RunE: func(cmd *cobra.Command, args []string) error {
			f.Dir, f.lists = args[0], args[1:]
			if err := f.check(); err != nil {
				return usageError(cmd, err)
			}
			if err := a.prepareTraining(cmd.Context(), &f); err != nil {
				return err
			}
			return a.train(cmd.Context(), f.Config)
		},
	}
	flags := cmd.Flags()
	flags.IntVar(&f.Games, "games", 1_000_000, "how many more games to learn from")
	flags.IntVar(&f.Every, "every", 100_000, "save, measure and gate after each `N` games")
	flags.StringArrayVar(&f.heldSets, "hold-out", nil, "never play the cards of this `SET`, such as 30; may be repeated")
	flags.StringVar(&f.from, "from", "", "with no checkpoint, start from the weights in `FILE`")
	flags.BoolVar(&f.fresh, "fresh", false, "with no checkpoint, start from an untrained network")
	flags.Uint64Var(&f.Seed, "seed", 1_000_000, "the seed of the decks, shuffles and choices")
	flags.IntVar(&f.Threads, "threads", 0, "how many threads to use (default: all cores; 8 at most are of use)")
	return cmd
}

func (f *trainFlags) check() error {
	switch {
	case f.Games < 1 || f.Games > maxGames || f.Every < 1 || f.Every > maxGames:
		return fmt.Errorf("--games and --every must be from 1 to %d", maxGames)
	case f.Threads < 0 || f.Threads > sim.MaxThreads:
		return fmt.Errorf("--threads must be from 1 to %d", sim.MaxThreads)
	case f.fresh && f.from != "":
		return errors.New("give --fresh or --from, not both")
	}
	return nil
}

func (a *app) prepareTraining(ctx context.Context, f *trainFlags) (err error) {
	f.Library, err = a.library()
	if err != nil {
		return err
	}
	if !f.fresh {
		f.From, err = weightsIn(f.from)
	}
	if err != nil {
		return err
	}
	lists, err := a.playableLists(ctx, f.lists)
	if err != nil {
		return err
	}
	f.Decks, err = train.TrainingDecks(f.Library, lists, f.heldSets)
	return err
}

// weightsIn reads a file of weights. With no path it gives those in this program.
func weightsIn(path string) (*neural.File, error) {
	if path == "" {
		return mind.TrainedFile(), nil
	}
	return train.ReadWeights(path)
}

// playableLists reads deck files for bots to play.
func (a *app) playableLists(ctx context.Context, paths []string) (lists []*deck.Deck, err error) {
	for _, path := range paths {
		source, err := a.deckSource(ctx, path)
		if err != nil {
			return nil, err
		}
		if source.List == nil {
			return nil, fmt.Errorf("%s is not a list", path)
		}
		lists = append(lists, source.List)
	}
	return lists, nil
}

func (a *app) train(ctx context.Context, c train.Config) error {
	ctx, stop := interruptible(ctx)
	defer stop()
	step, finish := a.counter(c.Games, "Training")
	c.Progress = func(games int) {
		for range games {
			step()
		}
	}
	if !a.json {
		c.Report = func(p train.Point) { printPoint(a.stdout, p) }
	}
	points, err := train.Run(ctx, c)
	finish()
	if err != nil {
		return err
	}
	report := struct {
		Curve []train.Point `json:"curve"`
	}{append([]train.Point{}, points...)}
	return a.print(report, func(w io.Writer) {
		fmt.Fprintf(w, "The checkpoint is in %s. Run the same command to go on.\n", filepath.Clean(c.Dir))
	})
}

func printPoint(w io.Writer, p train.Point) {
	verdict := "not kept"
	if p.Passed {
		verdict = "kept"
	}
	fmt.Fprintf(w, "%d games: %.1f%% against normal (%.1f%% to %.1f%%); %.1f%% of %d against the best so far, %s\n",
		p.Games, 100*p.AgainstNormal, 100*p.Interval[0], 100*p.Interval[1], 100*p.AgainstBest, p.GateGames, verdict)
	for _, cause := range p.Causes {
		fmt.Fprintf(w, "  A game was thrown away: %s\n", cause)
	}
}
