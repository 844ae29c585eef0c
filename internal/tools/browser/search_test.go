package browser

import (
	"os"
	"path/filepath"
	"testing"
)

func TestSearchOffersCardsThatAreNotLegal(t *testing.T) {
	t.Parallel()
	custom := filepath.Join(t.TempDir(), "harbour.yaml")
	const cards = `version: 1
set: Harbour nights
cards:
  - {code: FAN-001R, name: Cora, type: Forward, element: Fire, cost: 3, power: 7000, text: Haste}
`
	if err := os.WriteFile(custom, []byte(cards), 0o600); err != nil {
		t.Fatal(err)
	}
	p := Serve(t, "--custom", custom).Open(Phone, "/decks/new")
	p.Fill("Search cards", "FAN-001R")
	p.See("0 cards legal in the format")
	p.Reload()
	p.Press("Show 1 card that is not legal")
	p.See("Cora")
	p.Press("Summon")
	p.See("0 cards")
	p.Reload()
	p.Press("Summon")
	p.See("Cora")
	p.Audit("search-kept")
}
