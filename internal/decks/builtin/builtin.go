// Package builtin is the original cards and decks that ship with the program, so that it plays with no download.
package builtin

import (
	"bytes"
	"cmp"
	"embed"
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"sync"

	"github.com/goccy/go-yaml"

	"fftcg/internal/basics/say"
	"fftcg/internal/cards/card"
	"fftcg/internal/decks/deck"
)

//go:embed cards/*.yaml translations.yaml decks.yaml ready.yaml retired.yaml starters.yaml metagames/*.json
var files embed.FS

// Deck is a deck that ships with the program.
type Deck struct {
	deck.Deck

	ID          string        // what the command line calls it
	Elements    card.Elements // without Light and Dark
	Description string
	Starter     bool // it is one of the publisher's
}

// Cards is the built-in set in binder order. Callers share it and must not change it.
func Cards() []*card.Card { return cards() }

// Decks is the built-in decks, the simplest first. Callers share them and must not change them.
func Decks() []Deck { return decks() }

// FindDeck is the built-in deck with an ID or name, in any letter case.
func FindDeck(name string) (Deck, bool) { return Find(Decks(), name) }

var cards = sync.OnceValue(func() []*card.Card {
	var all []*card.Card
	for _, path := range must(fs.Glob(files, "cards/*.yaml")) {
		all = append(all, must(card.Read(path, bytes.NewReader(must(files.ReadFile(path))))).Cards...)
	}
	known := paragraphs()
	for _, c := range all {
		c.Origin = card.BuiltIn
		translate(c, known)
	}
	slices.SortFunc(all, card.Compare)
	return all
})

var decks = sync.OnceValue(func() []Deck {
	cat := card.NewCatalogue(Cards())
	var all []Deck
	for _, l := range listings("decks.yaml") {
		all = append(all, must(l.read(cat)))
	}
	return all
})

// listing is a deck as its file has it.
type listing struct {
	ID, Name, Description, Cards string

	Keys string // the codes of its best cards, from which a deck of real cards is described

	starter bool
	theme   string
}

func (l listing) id() string {
	return cmp.Or(l.ID, strings.ReplaceAll(strings.ToLower(l.Name), " ", "-"))
}

func listings(file string) (all []listing) {
	check(yaml.Unmarshal(must(files.ReadFile(file)), &all))
	return all
}

func (l listing) read(cat *card.Catalogue) (Deck, error) {
	list, err := deck.Reader{Catalogue: cat, Hurried: true}.ReadString(l.Cards)
	if err != nil {
		return Deck{}, err
	}
	if len(list.Unread) > 0 {
		var lacking []string
		for _, line := range list.Unread {
			_, code, _ := strings.Cut(line.Text, " ")
			lacking = append(lacking, code)
		}
		return Deck{}, say.Error(
			"the ready deck {deck} needs cards that are not loaded: {cards}", l.id(), strings.Join(lacking, ", "),
		)
	}
	list.Name = l.Name
	return Deck{list.Deck, l.id(), list.Elements() &^ card.LightOrDark, l.Description, l.starter}, nil
}

// check stops on a fault in the embedded files, which the tests rule out.
func check(err error) {
	if err != nil {
		panic(fmt.Errorf("built-in cards: %w", err))
	}
}

func must[T any](v T, err error) T {
	check(err)
	return v
}
