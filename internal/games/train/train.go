// Package train teaches the expert bot's network by self-play.
//
// Each batch of games is played with the same weights, in a fixed number of lanes that are summed in order, so the
// result does not depend on the number of threads.
package train

import (
	"context"
	"math"
	"math/rand/v2"
	"time"

	"fftcg/internal/basics/schedule"
	"fftcg/internal/basics/stats"
	"fftcg/internal/cards/library"
	"fftcg/internal/games/sim"
	"fftcg/internal/players/bot"
	"fftcg/internal/players/bot/kernel"
	"fftcg/internal/players/bot/mind"
	"fftcg/internal/players/bot/neural"
)

// Config describes a run.
type Config struct {
	Library *library.Library
	Decks   *Decks
	// Dir holds the run's checkpoint, curve and best weights. A run goes on from the checkpoint, if there is one.
	Dir string
	// From is the weights to start from otherwise; nil is an untrained net.
	From    *neural.File
	Games   int // to learn from in this run
	Every   int // games between two checkpoints
	Deals   int // against normal, for a point of the curve
	Seed    uint64
	Threads int // 0 is one for each core
	// Progress hears of each batch of games, and Report of each checkpoint. Either may be nil.
	Progress func(games int)
	Report   func(Point)
}

const (
	lanes     = 8
	laneGames = 4
	// Playing a game costs four times as much as studying it, so for each new lesson a lane also reviews an earlier
	// one. It draws that from the latest, once there are enough.
	leastLessons, mostLessons = 500, 16_000
	// teacherBatches is how many batches one teacher plays. A new one has to encode every card again.
	teacherBatches = 16
	// gateDeals is how many times as many deals the gate may take as a point of the curve does.
	gateDeals = 4
)

// learningRate depends only on the games so far, so a run can be stopped and continued for any length of time.
func learningRate(games int) float64 { return 0.0045 / math.Pow(1+float64(games)/20_000, 0.6) }

// averagedShare of the games so far are about those that the average of the weights spans. The average is what is
// tested and kept: it has much less of the last batches' noise.
const averagedShare = 0.09

type trainer struct {
	Config
	arena     Arena
	net       *mind.Net // its weights change after each batch
	average   []float32
	teacher   *mind.Net // a recent average, which plays the games
	champion  *mind.Net
	optimiser *neural.Optimiser
	gradients [lanes][]float32
	players   []player // one of each for a thread
	students  []student
	lessons   []*lesson // oldest first
	since     harvest   // the last checkpoint
}

// Run trains until the games are played or the context ends, and leaves a checkpoint either way. It gives the points
// that it added to the curve.
func Run(ctx context.Context, c Config) (points []Point, err error) {
	t := &trainer{Config: c, arena: Arena{c.Library, c.Decks.Deal, c.Seed, c.Threads}}
	if err := t.resume(); err != nil {
		return nil, err
	}
	t.prepare()
	for end := t.net.Games + c.Games; t.net.Games < end && ctx.Err() == nil; {
		start := time.Now()
		for stop := min(end, t.net.Games+c.Every); t.net.Games < stop && ctx.Err() == nil; {
			t.step()
		}
		if err := t.saveCheckpoint(); err != nil {
			return points, err
		}
		point, err := t.examine(ctx, time.Since(start))
		if ctx.Err() != nil {
			break
		}
		if err != nil {
			return points, err
		}
		points = append(points, point)
		if c.Report != nil {
			c.Report(point)
		}
	}
	return points, nil //nolint:nilerr // being stopped is how a run ends; it goes on from its checkpoint
}

func (t *trainer) prepare() {
	t.optimiser = neural.NewOptimiser(&t.net.Model)
	for lane := range t.gradients {
		t.gradients[lane] = make([]float32, len(t.net.Weights))
	}
	threads := schedule.Workers(t.Threads, lanes)
	t.players, t.students = make([]player, threads), make([]student, threads)
	for i := range t.students {
		t.students[i].pupil = t.net.NewPupil()
	}
}

// step plays a batch of games and learns from it.
func (t *trainer) step() {
	var harvests [lanes]harvest
	var lessons [lanes][]*lesson
	games, batch := t.net.Games, lanes*laneGames
	if t.teacher == nil || games-t.teacher.Games >= teacherBatches*batch {
		t.teacher = t.net.With(t.average, games)
	}
	// A batch is short and always finished, so this cannot fail.
	_ = schedule.Each(context.Background(), t.Threads, lanes, func(worker, lane int) error {
		lessons[lane], harvests[lane] = t.work(worker, lane)
		return nil
	})
	for lane, h := range harvests {
		t.since.add(h)
		t.lessons = append(t.lessons, lessons[lane]...)
		if lane > 0 {
			kernel.Add(t.gradients[0], t.gradients[lane], 1)
		}
	}
	t.lessons = t.lessons[max(0, len(t.lessons)-min(mostLessons, leastLessons+games/4)):]
	t.optimiser.Step(t.net.Weights, t.gradients[0], learningRate(games))
	t.net.Games += batch
	share := min(1, float32(batch)/(averagedShare*float32(t.net.Games)))
	kernel.Add(t.average, t.average, -share)
	kernel.Add(t.average, t.net.Weights, share)
	if t.Progress != nil {
		t.Progress(batch)
	}
}

// work plays a lane's games of the batch, and makes the lane's gradient.
func (t *trainer) work(worker, lane int) (lessons []*lesson, h harvest) {
	student, gradient := &t.students[worker], t.gradients[lane]
	clear(gradient)
	for i := range laneGames {
		game := t.arena.Game(t.net.Games+lane*laneGames+i, [2]bot.Kind{})
		dice := rand.New(rand.NewPCG(game.Seed, 1))
		l, played := t.players[worker].play(t.Library, game, t.teacher)
		h.add(played)
		if l != nil {
			lessons = append(lessons, l)
			h.add(student.study(t.Library, l, dice, gradient))
		}
		if len(t.lessons) >= leastLessons {
			review := student.study(t.Library, oneOf(dice, t.lessons), dice, gradient)
			h.faults = append(h.faults, review.faults...)
		}
	}
	return lessons, h
}

// examine plays the average against normal, always in the same deals, and against the champion in new ones.
func (t *trainer) examine(ctx context.Context, took time.Duration) (Point, error) {
	h, net := t.since, t.net.With(t.average, t.net.Games)
	t.since = harvest{}
	p := Point{
		Games: net.Games, Seconds: took.Seconds(), Faults: len(h.faults), Causes: h.faults,
		Turns:  ratio(float64(h.turns), h.games),
		Regret: h.regret / max(h.policyRegret, 1e-9), SquaredError: ratio(h.squaredError, h.positions),
	}
	arena, challenger := t.arena, bot.Instinct.With(net)
	arena.Seed = sim.Mix(^t.Seed, 0)
	var curve stats.Pairs
	if err := arena.Match(ctx, challenger, bot.Normal, t.Deals, &curve); err != nil {
		return p, err
	}
	p.AgainstNormal, p.Interval = curve.Rate(), curve.Interval()
	arena.Seed = sim.Mix(^t.Seed, uint64(net.Games))
	gate, passed, err := arena.Gate(ctx, challenger, bot.Instinct.With(t.champion), gateDeals*t.Deals)
	if err != nil {
		return p, err
	}
	p.AgainstBest, p.GateGames, p.Passed = gate.Rate(), 2*gate.N, passed
	if passed {
		t.champion = net
		if err := t.save(bestFile, net); err != nil {
			return p, err
		}
	}
	return p, t.record(p)
}

func ratio(total float64, n int) float64 { return total / float64(max(1, n)) }
