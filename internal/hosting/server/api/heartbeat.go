package api

import (
	"context"
	"errors"
	"time"

	"fftcg/internal/hosting/store"
)

// Lead does a background job, and has beat write its progress each second. Once beat gives store.ErrNotFound, the job
// has been cancelled or deleted, perhaps through another server, and so the work is stopped. It gives the work's error,
// or context.Canceled if the work failed after it was stopped.
func Lead(life context.Context, work func(context.Context) error, beat func() error) error {
	ctx, stop := context.WithCancel(life)
	defer stop()
	ended := make(chan error)
	go func() { ended <- work(ctx) }()
	for beats := time.Tick(time.Second); ; {
		select {
		case <-beats:
			if errors.Is(beat(), store.ErrNotFound) {
				stop()
			}
		case err := <-ended:
			if err != nil && ctx.Err() != nil {
				return context.Canceled
			}
			return err
		}
	}
}

// Writing is the context in which a job writes its progress. It outlasts the job's life for a moment, since the last
// write must go through although the server is stopping.
func Writing(life context.Context) (context.Context, context.CancelFunc) {
	return context.WithTimeout(context.WithoutCancel(life), 5*time.Second)
}
