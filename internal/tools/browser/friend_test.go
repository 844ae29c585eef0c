package browser

import (
	"strings"
	"testing"
)

const markup = `<img src=x onerror=alert(1)>`

func TestTwoPeoplePlayThroughAReloadAndAServerKill(t *testing.T) {
	t.Parallel()
	s := Serve(t)
	host := s.Open(Desktop, "/lobby")
	host.Wait(`document.querySelector(".deck-tile .card-name")`)
	host.Fill("Your name", markup)
	host.Press("Best of three")
	host.Choose("Clock", "25 minutes")
	host.Press("Create the table")
	link := host.Text("input[aria-label=Link]")
	host.Audit("invite")

	guest := s.Open(Phone, link)
	guest.See(markup + " invites you to play")
	guest.Audit("join")
	guest.Fill("Your name", "Guest")
	guest.Press("Sit down and play")
	players := []*Player{{Page: host}, {Page: guest}}
	PlayUntil(t, turn(host, 3), players...)

	host.Fill("Say something", "<b>hello</b>")
	host.Keys("\r")
	guest.Press("Log and chat")
	guest.See("<b>hello</b>")
	if n := guest.Count("img[src=x]") + guest.Count(".chat p > b:not(.own)"); n > 0 {
		t.Error("a name or a chat line was read as HTML")
	}
	guest.Press("Close")

	resumes := func(interrupt func()) {
		t.Helper()
		PlayUntil(t, asked(guest, "priority"), players...)
		const position = `[...document.querySelectorAll(".piece, .damage, .pile, .prompt-text")].map(e => e.ariaLabel ?? e.innerText).join()`
		before := Eval[string](guest, position)
		interrupt()
		guest.Wait(`!document.querySelector(".offline") && `+position+` === %s`, before)
	}
	resumes(guest.Reload)
	PlayUntil(t, turn(host, 6), players...)
	resumes(func() {
		s.Kill()
		guest.See("Reconnecting")
		s.Start()
	})
	auditTable(guest, "table")

	spectator := s.Open(Desktop, link)
	spectator.Wait(`document.querySelector(".half .piece")`)
	if n := spectator.Count(".hand .card-name") + spectator.Count("[data-lit]"); n > 0 {
		t.Errorf("a spectator sees %d cards of the hands, or lit ones", n)
	}
	spectator.Go("/rules")

	PlayUntil(t, nil, players...)
	playedOut(players[0])
	if got := host.Text(".outcome") + guest.Text(".outcome"); got != "VictoryDefeat" && got != "DefeatVictory" {
		t.Errorf("the two players were told %q", got)
	}

	loser := host
	if guest.Text(".outcome") == "Defeat" {
		loser = guest
	}
	for _, p := range players {
		p.Press("Next game")
	}
	loser.Wait(`!document.querySelector(".outcome")`)
	loser.Press("Menu")
	loser.Press("Concede")
	loser.Press("Concede the game")
	loser.See("Rematch")
	if score := loser.Text(".score b"); !strings.Contains(score, "2") || !strings.Contains(score, "0") {
		t.Errorf("the match ended %s", score)
	}

	guest.Press("Rematch")
	guest.See("Waiting for")
	host.Go("/rules")
	guest.See("has left the table")
	guest.Audit("rematch-left")
}

func TestLobbyAndUndoByConsent(t *testing.T) {
	t.Parallel()
	s := Serve(t)
	host := s.Open(Desktop, "/lobby")
	host.Wait(`document.querySelector(".deck-tile .card-name")`)
	host.Press("List it in the lobby")
	host.Press("Create the table")
	host.See("Send this link")

	guest := s.Open(Desktop, "/lobby")
	guest.Press("Join")
	guest.Press("Sit down and play")
	const mine = ".half.near .piece"
	PlayUntil(t, func() bool { return host.Count(mine) > 0 }, &Player{Page: host}, &Player{Page: guest})
	host.Press("Undo")
	guest.Press("Refuse")
	host.Wait(`!document.body.innerText.includes("Withdraw")`)
	if host.Count(mine) == 0 {
		t.Fatal("a refused undo took the card back")
	}
	host.Press("Undo")
	guest.Press("Agree")
	host.Wait("!document.querySelector(%s)", mine)

	guest.Go("/")
	host.Wait(`document.querySelector(".seat.far").innerText.includes("away")`)
}
