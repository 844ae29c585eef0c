package coach

import (
	"context"
	"encoding/json"
	"errors"
	"sync/atomic"
	"time"

	"fftcg/internal/basics/schedule"
	"fftcg/internal/basics/wire"
	"fftcg/internal/games/analysis"
	"fftcg/internal/games/replay"
	"fftcg/internal/hosting/server/api"
	"fftcg/internal/hosting/store"
)

// Limits on analyses.
const (
	maxRunning     = 8 // on one server
	maxRunningEach = 2
	// analysisLimit is the CPU time for one game.
	analysisLimit = 5 * time.Minute
)

// silence is how long its progress may go unwritten before an analysis is taken to have stopped.
const silence = 20 * time.Second

func silentSince() int64 { return store.Now() - silence.Milliseconds() }

// start begins an analysis, unless there is one.
func (s *coach) start(c *api.Call) (any, error) {
	user, err := c.User()
	if err != nil {
		return nil, err
	}
	game, job, err := s.open(c, user)
	if err != nil || job.Status != wire.AnalysisNone && job.Status != wire.AnalysisStopped {
		return job, err
	}
	if err := c.Spend(s.starts); err != nil {
		return nil, err
	}
	var moves *analysis.Game
	o, err := s.study(c, game, user, func(r *replay.Replay, cards replay.Cards) (err error) {
		moves, err = analysis.Read(r, cards)
		return err
	})
	if err != nil {
		return nil, err
	}
	switch err := s.claim(c.Context(), game.ID, user.ID); {
	case err == nil:
		s.Go(func(life context.Context) { s.lead(schedule.WithOwner(life, user.ID), game.ID, moves, o) })
	case !errors.Is(err, store.ErrTaken): // somebody else was quicker, which does as well
		return nil, err
	}
	return wire.AnalysisJob{Status: wire.AnalysisRunning}, nil
}

// claim makes this server the one that analyses a game, until release.
func (s *coach) claim(ctx context.Context, game, user string) error {
	if err := s.places.Take(game, user); err != nil {
		return err
	}
	err := s.DB.ClaimAnalysis(ctx, game, string(wire.AnalysisRunning), silentSince())
	if err != nil {
		s.places.Release(game)
	}
	return err
}

func newPlaces() *api.Places {
	return &api.Places{
		Most: maxRunning, MostEach: maxRunningEach,
		Full: wire.Refuse(wire.ProblemTooFast, "The coach is busy with other games. Try again in a minute."),
		UserFull: wire.Refuse(wire.ProblemConflict,
			"You have {n} games being analysed. Wait for one of them.", maxRunningEach),
	}
}

// lead analyses a claimed game, and writes the progress until it is done or the game has been deleted.
func (s *coach) lead(life context.Context, id string, game *analysis.Game, o analysis.Options) {
	defer s.places.Release(id)
	var pieces atomic.Int64
	o.Limit, o.Progress = analysisLimit, func() { pieces.Add(1) }
	write := func(row store.Analysis) error {
		ctx, cancel := api.Writing(life)
		defer cancel()
		row.Game, row.Progress = id, 1000*int(pieces.Load())/max(1, game.Pieces())
		return s.DB.AdvanceAnalysis(ctx, string(wire.AnalysisRunning), row)
	}
	var report *wire.Analysis
	analyse := func(ctx context.Context) (err error) {
		report, err = game.Analyse(ctx, s.Scheduler, o)
		return err
	}
	failure := api.Lead(life, analyse, func() error {
		return write(store.Analysis{Status: string(wire.AnalysisRunning), Updated: store.Now()})
	})
	err := write(finished(report, failure))
	if err != nil && !errors.Is(err, store.ErrNotFound) {
		s.Log.Warn("keeping an analysis failed", "game", id, "error", err)
	}
}

// finished is the row for an analysis that has ended. One that was cut short is left long silent, for the next asker.
func finished(a *wire.Analysis, err error) store.Analysis {
	if errors.Is(err, analysis.ErrTooHeavy) {
		return store.Analysis{Status: string(wire.AnalysisFailed), Updated: store.Now()}
	}
	report, unwritten := json.Marshal(a)
	if err != nil || unwritten != nil {
		return store.Analysis{Status: string(wire.AnalysisRunning)}
	}
	return store.Analysis{Status: string(wire.AnalysisDone), Report: string(report), Updated: store.Now()}
}
