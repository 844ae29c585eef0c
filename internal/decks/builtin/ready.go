package builtin

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"

	"fftcg/internal/cards/card"
	"fftcg/internal/cards/library"
	"fftcg/internal/decks/deck"
)

// ErrNoSuchDeck is a name that no ready deck has.
var ErrNoSuchDeck = errors.New("no ready deck has this name")

// The decks of real cards hold only codes.
var (
	builtLists   = sync.OnceValue(func() []listing { return listings("ready.yaml") })
	retiredLists = sync.OnceValue(func() []listing { return listings("retired.yaml") })
	starterLists = sync.OnceValue(func() []listing {
		all := listings("starters.yaml")
		for i := range all {
			all[i].Description, all[i].starter = "The official starter deck "+all[i].Name+".", true
		}
		return all
	})
)

// RealDecks is the twelve decks of real cards in pairs of Elements, less any that the library cannot play.
func RealDecks(lib *library.Library) []Deck { return playable(builtLists(), lib) }

// Starters is the publisher's starter decks, newest first, less any that the library cannot play.
func Starters(lib *library.Library) []Deck { return playable(starterLists(), lib) }

// Ready is the built-in decks, RealDecks, the archetypes of the metagames that ship, and Starters.
func Ready(lib *library.Library) []Deck { return slices.Concat(Decks(), playable(realLists(), lib)) }

func realLists() []listing { return slices.Concat(builtLists(), archetypeLists(), starterLists()) }

// Proven is those cards of RealDecks that a catalogue has. Each came through many rounds of bots' games.
func Proven(cat *card.Catalogue) (cards []*card.Card) {
	for _, l := range builtLists() {
		if list, err := (deck.Reader{Catalogue: cat, Hurried: true}).ReadString(l.Cards); err == nil {
			cards = slices.Concat(cards, list.Main, list.LB)
		}
	}
	return cards
}

// Unready says why each deck of real cards that Ready leaves out cannot be played.
func Unready(lib *library.Library) (reasons []error) {
	for _, l := range realLists() {
		if _, err := l.play(lib); err != nil {
			reasons = append(reasons, err)
		}
	}
	return reasons
}

func playable(lists []listing, lib *library.Library) (all []Deck) {
	for _, l := range lists {
		if d, err := l.play(lib); err == nil {
			all = append(all, d)
		}
	}
	return all
}

// play is the deck if the library has and automates its every card.
func (l listing) play(lib *library.Library) (Deck, error) {
	d, err := l.read(lib.Catalogue)
	if err != nil {
		return Deck{}, err
	}
	if err := d.CheckPlayable(lib); err != nil {
		return Deck{}, fmt.Errorf("the ready deck %s: %w", l.id(), err)
	}
	if l.Keys != "" {
		d.Description = describe(lib, &d.Deck, l.theme, l.Keys).String()
	}
	return d, nil
}

// Named is the ready deck with an ID or name, in any letter case, even one that is no longer offered. It fails with
// ErrNoSuchDeck, or names the cards that the catalogue lacks.
func Named(cat *card.Catalogue, name string) (Deck, error) {
	if len(name) > card.MaxNameLen || strings.Contains(strings.TrimSpace(name), "\n") {
		return Deck{}, ErrNoSuchDeck
	}
	if d, ok := FindDeck(name); ok {
		return d, nil
	}
	name = card.Fold(name)
	for _, l := range slices.Concat(realLists(), retiredLists()) {
		if card.Fold(l.id()) == name || card.Fold(l.Name) == name {
			return l.read(cat)
		}
	}
	return Deck{}, ErrNoSuchDeck
}

// Gauntlet is the decks to test against when a player names none.
func Gauntlet(lib *library.Library) []Deck {
	if decks := RealDecks(lib); len(decks) > 0 {
		return decks
	}
	return Decks()
}

// Find is the deck among some with an ID or name, in any letter case.
func Find(decks []Deck, name string) (Deck, bool) {
	name = card.Fold(name)
	i := slices.IndexFunc(decks, func(d Deck) bool { return card.Fold(d.ID) == name || card.Fold(d.Name) == name })
	if i < 0 {
		return Deck{}, false
	}
	return decks[i], true
}

// IDs is the IDs of some decks.
func IDs(decks []Deck) []string {
	ids := make([]string, len(decks))
	for i, d := range decks {
		ids[i] = d.ID
	}
	return ids
}
