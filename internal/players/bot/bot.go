// Package bot holds the computer's players.
package bot

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"runtime"
	"slices"
	"strconv"
	"strings"

	"fftcg/internal/cards/program"
	"fftcg/internal/players/bot/mind"
	"fftcg/internal/players/bot/search"
	"fftcg/internal/rules/engine"
)

// Bot plays one seat. It is not safe for concurrent use, but is cheap to make, and a new one can take over a game
// at any decision.
type Bot interface {
	// Choose gives the index of its choice at the pending decision, which must be its own. It does not change
	// the game, and makes no use of a card that the seat does not know.
	Choose(g *engine.Game) int
}

// Options are what a bot is told besides the game.
type Options struct {
	Seed uint64
	// Threads is how many goroutines a search may use; 0 is one for each core. It never changes a choice.
	Threads int
	// Pool closes the lists: the bot guesses the opposing deck from these cards and those that it has seen.
	// With none, it knows the list but not where its cards lie.
	Pool []*program.Card
	// Clock limits the time of all the bot's searches together. Once it has run out, the bot plays without search.
	// With none, a search runs its iterations, and the same seed gives the same choice.
	Clock search.Clock
	// Fault is told of a panic in a sampled world, which the search survives. With none, it goes to the default log.
	Fault func(error)
}

// Kind is a bot's name, understood. The zero Kind is the random bot.
type Kind struct {
	level      level
	iterations int       // of a search; 0 is no search
	net        *mind.Net // an expert's, if not the one in this program
}

type level uint8

const (
	random level = iota
	easy
	normal
	hard
	expert
)

var levelNames = [...]string{"random", "easy", "normal", "hard", "expert"}

// The iterations of a search.
const (
	DefaultIterations = 16_000 // hard's
	ExpertIterations  = 2_000
	MaxIterations     = 1_000_000
)

var usualIterations = [len(levelNames)]int{hard: DefaultIterations, expert: ExpertIterations}

// Normal is the bot of that name.
var Normal = Kind{level: normal}

// Instinct is expert:0, the expert that does not search.
var Instinct = Kind{level: expert}

// With is the same bot with another net than the one in this program. Only an expert has a use for it.
func (k Kind) With(net *mind.Net) Kind {
	k.net = net
	return k
}

// Parse reads random, easy, normal, hard, hard:N, expert or expert:N.
func Parse(name string) (Kind, error) {
	word, count, counted := strings.Cut(strings.ToLower(strings.TrimSpace(name)), ":")
	known := slices.Index(levelNames[:], word)
	if known < 0 || counted && usualIterations[known] == 0 {
		names := strings.Join(levelNames[:], ", ")
		return Kind{}, fmt.Errorf("unknown bot %.40q; the bots are %s, hard:N and expert:N", name, names)
	}
	k := Kind{level: level(known), iterations: usualIterations[known]}
	if !counted {
		return k, nil
	}
	least := 1
	if k.level == expert {
		least = 0
	}
	n, err := strconv.Atoi(count)
	if err != nil || n < least || n > MaxIterations {
		return Kind{}, fmt.Errorf("the bot %.40q needs from %d to %d iterations", name, least, MaxIterations)
	}
	k.iterations = n
	return k, nil
}

func (k Kind) String() string {
	if k.iterations != usualIterations[k.level] {
		return fmt.Sprint(levelNames[k.level], ":", k.iterations)
	}
	return levelNames[k.level]
}

// Searches reports whether the bot may think for long enough to need a clock.
func (k Kind) Searches() bool { return k.iterations > 0 }

// New makes a bot of this kind.
func (k Kind) New(o Options) Bot {
	switch {
	case k.Searches():
		return k.searching(o)
	case k.level == expert:
		return &instinctBot{senses: newSenses(o), mind: k.network().New()}
	case k.level == normal:
		return newNormal(newSenses(o))
	case k.level == easy:
		return &easyBot{newNormal(newSenses(o))}
	default:
		return &randomBot{*rand.NewPCG(o.Seed, 0)}
	}
}

func (k Kind) network() *mind.Net {
	if k.net != nil {
		return k.net
	}
	return mind.Trained()
}

func (k Kind) searching(o Options) *searchingBot {
	b := &searchingBot{senses: newSenses(o), clock: o.Clock, positions: k.iterations * iterationPositions, gaveUp: -1}
	style := search.ByPolicy
	if k.level == expert {
		style = styleOf(k.network())
		b.quick = &instinctBot{senses: newSenses(o), mind: k.network().New()}
	} else {
		b.quick = newNormal(b.senses)
	}
	b.searcher = search.New(style, k.iterations, cmp.Or(o.Threads, runtime.GOMAXPROCS(0)))
	b.searcher.Fault = o.Fault
	return b
}
