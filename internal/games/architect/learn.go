package architect

import (
	"bytes"
	"context"
	"encoding/gob"
	"errors"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"

	files "github.com/natefinch/atomic"

	"fftcg/internal/basics/schedule"
	"fftcg/internal/cards/card"
	"fftcg/internal/decks/deck"
	"fftcg/internal/decks/theme"
	"fftcg/internal/games/sim"
	"fftcg/internal/players/bot"
	"fftcg/internal/rules/engine"
)

// School learns the worth of every card from nothing, by games between decks of all themes and Elements.
type School struct {
	Pool      *Pool
	Scheduler *schedule.Scheduler
	Dir       string // keeps the games, so that a run can go on from where it stopped
	Games     int
	Seed      uint64
	Progress  func(games int)
}

// The size of a school's work.
const (
	termGames   = 10_000 // between two fits
	classDecks  = 5      // they play each other
	classRounds = 2      // games of each pair
	classGames  = classDecks * (classDecks - 1) / 2 * classRounds
	schoolSteps = 60
	newestSets  = 6 // formats of the newest sets need those cards well known, so some classes use no others
)

// logbook is the games between two fits, as they are stored.
type logbook struct {
	Codes   []string // of the pool's cards, whose places the rest refers to
	Classes []class
}

// class is a few decks and their games with each other.
type class struct {
	Decks [][]int16
	Games []classGame
}

type classGame struct {
	Decks  [2]int
	Record record
}

// Learn plays the games that the folder lacks, and gives what they all show.
func (s *School) Learn(ctx context.Context) (*Worths, error) {
	if err := os.MkdirAll(s.Dir, 0o750); err != nil {
		return nil, err
	}
	var lessons []lesson
	prior, courses := s.Pool.ignorance(), s.courses()
	for n := 0; n*termGames < s.Games; n++ {
		path := filepath.Join(s.Dir, fmt.Sprintf("games-%04d.gob", n))
		book, err := s.read(path)
		if errors.Is(err, fs.ErrNotExist) {
			book, err = s.play(ctx, prior.learn(lessons, schoolSteps, func() {}), courses, n)
			if err == nil {
				err = book.write(path)
			}
		} else {
			s.Progress(termGames)
		}
		if err != nil {
			return nil, err
		}
		lessons = append(lessons, s.Pool.lessonsOf(book)...)
	}
	worths := prior.learn(lessons, 3*schoolSteps, func() {}).worths()
	worths.Games = len(lessons)
	return worths, nil
}

func (s *School) codes() (codes []string) {
	for _, k := range s.Pool.pieces {
		codes = append(codes, k.Code)
	}
	return codes
}

func (s *School) read(path string) (*logbook, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	book := new(logbook)
	if err := gob.NewDecoder(bytes.NewReader(data)).Decode(book); err != nil {
		return nil, fmt.Errorf("%s cannot be read: %w", path, err)
	}
	if !slices.Equal(book.Codes, s.codes()) {
		return nil, fmt.Errorf("%s was played with other cards; use a new folder", path)
	}
	return book, nil
}

func (book *logbook) write(path string) error {
	var data bytes.Buffer
	if err := gob.NewEncoder(&data).Encode(book); err != nil {
		return err
	}
	return files.WriteFile(path, &data)
}

func (p *Pool) lessonsOf(book *logbook) (lessons []lesson) {
	t := newTeacher(p.layout())
	for _, c := range book.Classes {
		decks := make([]*sketch, len(c.Decks))
		for i, ids := range c.Decks {
			decks[i] = new(sketch)
			for _, id := range ids {
				decks[i].change(p.pieces[id], 1)
			}
		}
		for _, g := range c.Games {
			pair := [2]*sketch{decks[g.Decks[0]], decks[g.Decks[1]]}
			lessons = append(lessons, t.lesson(&g.Record, pair, [2]int{noOffset, noOffset}))
		}
	}
	return lessons
}

func (s *School) courses() []*Course {
	lib := s.Pool.Library
	of := func(sets int) *Course {
		judge := (&deck.Format{NewestSets: sets}).Judge(lib.Catalogue)
		cards := slices.DeleteFunc(slices.Clone(deck.RandomPool(lib.Catalogue)), func(c *card.Card) bool {
			return sets > 0 && lib.Real() > 0 && !judge.Allows(c)
		})
		return s.Pool.NewCourse(cards, theme.Among(lib, cards))
	}
	whole := of(0)
	return []*Course{whole, whole, whole, of(newestSets)}
}

func (s *School) play(ctx context.Context, b *belief, courses []*Course, n int) (*logbook, error) {
	games := min(termGames, s.Games-n*termGames)
	book := &logbook{Codes: s.codes(), Classes: make([]class, (games+classGames-1)/classGames)}
	likeliest := b.taste()
	err := s.Scheduler.Each(ctx, len(book.Classes), func(ctx context.Context, i int) error {
		dice := rand.New(rand.NewPCG(sim.Mix(s.Seed, uint64(n)), uint64(i)))
		c, decks := &book.Classes[i], make([]*deck.Deck, classDecks)
		for d := range decks {
			decks[d] = courses[i%len(courses)].build(b, likeliest, dice)
			var ids []int16
			for _, k := range s.Pool.piecesOf(slices.Concat(decks[d].Main, decks[d].LB)) {
				ids = append(ids, int16(k.id))
			}
			c.Decks = append(c.Decks, ids)
		}
		c.play(ctx, newRecorder(ctx, s.Pool), decks, dice)
		s.Progress(classGames)
		return ctx.Err()
	})
	return book, err
}

func (c *class) play(ctx context.Context, r *recorder, decks []*deck.Deck, dice *rand.Rand) {
	for a := range decks {
		for b := range a {
			for round := range classRounds {
				game := sim.Game{
					Decks: [2]*deck.Deck{decks[a], decks[b]}, Bots: [2]bot.Kind{bot.Instinct, bot.Instinct},
					Seed: dice.Uint64(), First: engine.Seat(round % 2), Rules: engine.Constructed,
				}
				if shown, played := r.play(ctx, game); played {
					c.Games = append(c.Games, classGame{[2]int{a, b}, shown})
				}
			}
		}
	}
}
