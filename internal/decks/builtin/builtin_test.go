package builtin_test

import (
	"os"
	"slices"
	"strings"
	"testing"

	"fftcg/internal/cards/card"
	"fftcg/internal/cards/library"
	"fftcg/internal/decks/builtin"
	"fftcg/internal/decks/deck"
	"fftcg/internal/tools/testenv"
)

func TestTheDecksAreLegalAndShowEveryKeywordAndElement(t *testing.T) {
	judge := deck.DefaultFormats()[0].Judge(card.NewCatalogue(builtin.Cards()))
	var text strings.Builder
	var elements card.Elements
	for _, d := range builtin.Decks() {
		if problems := judge.Check(&d.Deck); len(problems) > 0 {
			t.Errorf("%s: %v", d.ID, problems)
		}
		for _, c := range slices.Concat(d.Main, d.LB) {
			text.WriteString(card.Plain(c.Text))
			elements |= c.Elements
		}
	}
	for _, keyword := range []string{
		"Haste", "Brave", "First Strike", "Freeze", "Back Attack", "Damage 3 --", "Warp", "Limit Break", "Priming", "{C}",
		"EX BURST", "{S}", "also becomes a Forward",
	} {
		if !strings.Contains(text.String(), keyword) {
			t.Errorf("no deck has %s", keyword)
		}
	}
	if elements != card.AllElements || len(builtin.Decks()) != 6 {
		t.Errorf("%d decks in %s", len(builtin.Decks()), elements)
	}
}

func TestNoNameIsThatOfARealCard(t *testing.T) {
	for _, c := range builtin.Cards() {
		if same := testenv.Cards(t).ByName(c.Name); len(same) > 0 {
			t.Errorf("%s has the name of %s", c, same[0].Code)
		}
	}
}

func TestEveryCardIsAutomatedAsItIsWritten(t *testing.T) {
	for _, c := range builtin.Cards() {
		if _, err := library.Compile(c); err != nil {
			t.Errorf("%s: %v", c, err)
		}
	}
}

func TestTheReadyDecksAreLegalAndOfferedOnlyWithTheirCards(t *testing.T) {
	lib := library.New(testenv.Cards(t))
	judge := deck.DefaultFormats()[0].Judge(lib.Catalogue)
	var elements card.Elements
	for _, d := range builtin.RealDecks(lib) {
		if problems := judge.Check(&d.Deck); len(problems) > 0 {
			t.Errorf("%s: %v", d.ID, problems)
		}
		elements |= d.Elements
	}
	if n := len(builtin.RealDecks(lib)); n != 12 || elements.Count() != 6 {
		t.Errorf("%d decks in %s", n, elements)
	}
	for _, m := range builtin.Metagames() {
		format, err := deck.DefaultFormats().Find(m.Format)
		if err != nil {
			t.Fatal(err)
		}
		for _, a := range m.Archetypes {
			d, err := a.Deck(lib)
			named, _ := builtin.Named(lib.Catalogue, a.ID)
			if problems := format.Judge(lib.Catalogue).Check(&d.Deck); err != nil || problems != nil || named.Name != a.Name {
				t.Errorf("%s, which names %q: %v %v", a.ID, named.Name, err, problems)
			}
		}
	}
	if offered := builtin.Ready(library.New(card.NewCatalogue(builtin.Cards()))); len(offered) != len(builtin.Decks()) {
		t.Errorf("without the real cards: %v", builtin.IDs(offered))
	}
}

func TestEveryNameThatHasShippedStillWorks(t *testing.T) {
	lib := library.New(testenv.Cards(t))
	data, err := os.ReadFile("testdata/names.txt")
	if err != nil {
		t.Fatal(err)
	}
	shipped := strings.Fields(string(data))
	for _, name := range shipped {
		if d, err := builtin.Named(lib.Catalogue, name); err != nil || len(d.Main) != deck.MainSize {
			t.Errorf("%s has %d cards, so put it in retired.yaml: %v", name, len(d.Main), err)
		}
	}
	for _, name := range builtin.IDs(builtin.Ready(lib)) {
		if !slices.Contains(shipped, name) {
			t.Errorf("add %s to testdata/names.txt", name)
		}
	}
}
