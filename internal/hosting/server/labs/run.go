package labs

import (
	"context"
	"encoding/json"
	"errors"
	"sync"

	"fftcg/internal/basics/schedule"
	"fftcg/internal/basics/wire"
	"fftcg/internal/games/lab"
	"fftcg/internal/hosting/server/api"
	"fftcg/internal/hosting/store"
)

// Limits on runs.
const (
	maxRunning     = 16 // led by one server
	maxRunningEach = 2
	maxKept        = 50 // for each user
)

func (l *labs) start(c *api.Call) (any, error) {
	var request wire.LabRequest
	user, err := c.ReadFromUser(&request)
	if err != nil {
		return nil, err
	}
	if err := c.Spend(l.starts); err != nil {
		return nil, err
	}
	plan, err := l.plan(request)
	if err != nil {
		return nil, err
	}
	stored, err := json.Marshal(plan)
	if err != nil {
		return nil, err
	}
	run := store.LabRun{
		ID:      store.NewID(),
		User:    user.ID,
		Title:   plan.Title().String(),
		Status:  string(wire.LabRunning),
		Plan:    string(stored),
		Results: "[]",
	}
	if err := l.places.Take(run.ID, run.User); err != nil {
		return nil, err
	}
	if err := l.DB.AddLabRun(c.Context(), &run, maxKept-1); err != nil {
		l.places.Release(run.ID)
		return nil, err
	}
	l.Go(func(ctx context.Context) { l.lead(schedule.WithOwner(ctx, user.ID), run.ID, plan, lab.Results{}) })
	return wire.Saved{ID: run.ID}, nil
}

func newPlaces() *api.Places {
	return &api.Places{
		Most: maxRunning, MostEach: maxRunningEach,
		Full: wire.Refuse(wire.ProblemTooFast, "The lab is busy with {count} runs. Try again in a minute.", maxRunning),
		UserFull: wire.Refuse(wire.ProblemConflict,
			"You have {count} runs going. Wait for one, or cancel it.", maxRunningEach),
	}
}

// lead has the rest of an admitted run played, and writes its results until it ends or its row says to stop. Each
// write is whole in itself, so it does no harm if two servers lead one run after an outage.
func (l *labs) lead(life context.Context, id string, plan *lab.Plan, results lab.Results) {
	defer l.places.Release(id)
	chunks := plan.Remaining(results)
	var mu sync.Mutex
	write := func(status wire.LabStatus) error {
		mu.Lock()
		text, err := json.Marshal(results)
		mu.Unlock()
		if err != nil {
			return err
		}
		ctx, cancel := api.Writing(life)
		defer cancel()
		err = l.DB.AdvanceLabRun(ctx, id, string(wire.LabRunning), string(status), string(text))
		if err == nil && life.Err() != nil {
			err = l.DB.LeaveLabRun(ctx, id)
		}
		return err
	}
	play := func(ctx context.Context) error {
		return l.runner.Run(ctx, chunks, func(t lab.Tally) {
			mu.Lock()
			defer mu.Unlock()
			results.Add(t)
		})
	}
	failure := api.Lead(life, play, func() error { return write(wire.LabRunning) })
	status := wire.LabDone
	if failure != nil && life.Err() != nil {
		status = wire.LabRunning // for the next server
	} else if failure != nil {
		status = wire.LabStopped
	}
	err := errors.Join(failure, write(status))
	if err != nil && !errors.Is(err, context.Canceled) && !errors.Is(err, store.ErrNotFound) {
		l.Log.Error("lab run failed", "run", id, "error", err)
	}
}
