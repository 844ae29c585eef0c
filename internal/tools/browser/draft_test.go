package browser

import (
	"fmt"
	"testing"

	"fftcg/internal/tools/testenv"
)

func TestDraftWithSevenBotsBuildAndPlay(t *testing.T) {
	t.Parallel()
	s := Serve(t, "--cards", testenv.CardFile(t))
	p := s.Open(Desktop, "/drafts")
	p.Choose("Packs from", "Opus III")
	p.Audit("draft-new")
	p.Press("Set up the table")
	p.See("Free seat")
	p.Audit("draft-seating")
	p.Press("Open the packs")

	for picked := range 60 {
		p.See(fmt.Sprintf("Pack %d of 5, pick %d ", picked/12+1, picked%12+1))
		if picked == 13 {
			pack := p.Text(".draft-pack")
			s.Kill()
			s.Start()
			p.Reload()
			if p.Text(".draft-pack") != pack {
				t.Fatal("the pack changed with the restart")
			}
			p.Audit("draft-picking")
			p.Resize(Phone)
			p.Click(".draft-pack .card-button:nth-child(2)")
			p.Audit("draft-picking-phone")
			p.Resize(Desktop)
		}
		p.Click(".draft-pack .card-button")
		p.Press("Take this card")
	}

	p.See("it needs at least 40")
	p.Press("Suggest a deck")
	p.See("The deck is legal")
	p.Press("Save the deck")
	p.See("Play Computer 8")
	p.Audit("draft-building")
	p.Resize(Phone)
	p.Audit("draft-building-phone")
	p.Resize(Desktop)

	p.Press("Play Computer 2")
	player := &Player{Page: p}
	PlayUntil(t, nil, player)
	if player.Moves < 10 {
		t.Errorf("the game ended after %d moves", player.Moves)
	}
	p.Press("Back to the draft")
	p.Wait(`/[01]–[01]/.test(document.querySelector("[aria-label=Opponents]")?.innerText)`)
}

// openPacks starts a table of two seats, where the computer has any that no friend takes.
func openPacks(p *Page, settings object, friends ...*Page) {
	p.tb.Helper()
	path := "/drafts/" + post(p, "/api/drafts", settings)
	p.Go(path)
	for _, friend := range friends {
		friend.Go(path)
		friend.Press("Take a seat")
		friend.See("Waiting for the host")
	}
	p.Press("Open the packs")
}

func TestAHalfBuiltPoolIsKeptAndAnAbsentFriendReplaced(t *testing.T) {
	t.Parallel()
	s := Serve(t)
	p := s.Open(Phone, "/drafts")
	friend := s.Open(Phone, "/drafts")
	openPacks(p, object{"kind": "sealed", "set": "Tidewheel", "seats": 2}, friend)
	p.Click(".finder-card:nth-child(1) .card-button")
	p.Click(".finder-card:nth-child(2) .card-button")
	p.Reload()
	p.See("Deck: 2 cards")
	p.Press("Suggest a deck")
	p.See("Deck: 40 cards")
	p.Press("Undo")
	p.See("Deck: 2 cards")
	p.Press("Save the deck")
	p.See("Your list is saved")
	Eval[bool](p, "(localStorage.clear(), true)") // as on another device
	p.Reload()
	p.See("Deck: 2 cards")

	p.Wait(`document.querySelector(".finder-card:nth-child(12) .card")`)
	Eval[bool](p, "(scrollTo(0, 900), true)")
	p.Audit("pool")
	if covered := Eval[[]string](p, `(() => {
		const box = e => e.getBoundingClientRect();
		const meet = (a, b) => a.top < b.bottom - 1 && b.top < a.bottom - 1 && a.left < b.right && b.left < a.right;
		const bars = [...document.querySelectorAll("main *")]
			.filter(e => e.checkVisibility() && getComputedStyle(e).position === "sticky");
		const badges = [...document.querySelectorAll(".finder-card > .button")]
			.filter(e => meet(box(e), box(e.parentNode.firstElementChild)));
		return [...bars.slice(1), ...badges].map(e => e.className);
	})()`); len(covered) > 0 {
		t.Errorf("these cover other things: %q", covered)
	}

	p.Press("Suggest a deck")
	p.Press("Save the deck")
	p.See("still building")
	p.Press("Remove: ")
	p.Press("Yes, remove")
	friend.See("You no longer have a seat")
	friend.Reload()
	friend.See("You no longer have a seat")
	friend.Audit("draft-removed")
	p.Press("Play Computer 2")
	p.Wait(`document.querySelector(".controls")`)
}

func TestPickingCountsTheDeckAndTheTimerTakesTheMark(t *testing.T) {
	t.Parallel()
	p := Serve(t).Open(Phone, "/drafts")
	const cube = "48 TW-009H\n48 TW-001C"
	openPacks(p, object{"kind": "draft", "cube": cube, "seats": 2, "packs": 4, "pickSeconds": 10})
	p.See("Main deck: 0 of the 40 needed. Limit Break: 0. Picks left: 48.")
	// Whichever card the computer would take, one of these marks is of the other.
	for _, mark := range []struct{ code, count string }{{"TW-009H", "Limit Break: 1."}, {"TW-001C", "Main deck: 1 of"}} {
		p.Click(`.draft-pack [data-code="` + mark.code + `"]`)
		p.Shot("marked")
		p.See(mark.count)
	}
}
