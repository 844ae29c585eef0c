package browser

import (
	"strings"
	"testing"

	"fftcg/internal/decks/builtin"
)

// missAWin concedes a game that Snow Wisp would have won, by dulling Tundra Lancer.
func missAWin(p *Page) {
	p.tb.Helper()
	table := postMade(p, "/api/tables", `{mode: "computer", board: await fetch("/api/boards/read", {method: "POST",
		body: JSON.stringify({text: "p1: {field: [TW-001C, TW-004C, TW-036C], hand: [TW-010C, TW-011C]}\n" +
			"p2: {field: [TW-019C, TW-023C], hand: [TW-020C], damage: 6}"})}).then(reply => reply.json())}`)
	concedeAt(p, table)
}

// concedeAt gives a game up without opening its page.
func concedeAt(p *Page, table string) {
	p.tb.Helper()
	Eval[bool](p, `new Promise((done, fail) => {
		const socket = new WebSocket(location.origin.replace("http", "ws") + "/api/tables/" + %s + "/socket");
		socket.onopen = () => socket.send(JSON.stringify({type: "concede", id: "c"}));
		socket.onmessage = ({data}) => JSON.parse(data).ack && (socket.close(), done(true));
		socket.onerror = fail;
	})`, table)
}

func useWispOn(p *Page, target string) {
	p.tb.Helper()
	press(p, "Snow Wisp", target)
}

func TestAPuzzleIsFailedSolvedAndShared(t *testing.T) {
	t.Parallel()
	s := Serve(t)
	p := s.Open(Desktop, "/rules")
	missAWin(p)
	p.Press("Puzzles")
	p.See("Not tried yet")
	p.Audit("puzzles")
	p.Press("Play it")
	p.See("Deal 1 point of damage")
	p.See("Sleet Archer") // in the computer's hand
	link := p.Path()
	auditTable(p, "puzzle")

	useWispOn(p, "Glacier Scout")
	p.See("The win is gone")
	p.Reload()
	p.See("The win is gone")
	p.Resize(Phone)
	auditTable(p, "puzzle-failed")
	p.Press("Try again")
	p.See("Deal 1 point of damage")
	auditTable(p, "puzzle")
	useWispOn(p, "Tundra Lancer")
	p.See("Keep going")
	PlayUntil(t, func() bool { return p.Count(".puzzle-solved") > 0 }, &Player{Page: p})
	auditTable(p, "puzzle-solved")

	friend := s.OpenIn(Pseudo, Phone, link)
	friend.Wait(`document.querySelector(".notice.bad")`)
	friend.NoEnglish("a private puzzle")
	p.Press("Share")
	p.Press("Share by link")
	p.See("Stop sharing")
	p.Audit("puzzle-share")
	visit(friend, link+"/solution")
	friend.Click(".solution .primary")
	friend.NoEnglish("a solution")
	auditTable(friend, "puzzle-solution")
	friend.Click(".solution .button:last-child")
	friend.Wait(`document.querySelector(".puzzle-start .badge")`)
	friend.NoEnglish("a puzzle")

	visit(p, "/puzzles")
	p.See("Solved · Shared by link")
	p.Audit("puzzles")
}

func TestHistoryNarrowsToADeckAndAVersion(t *testing.T) {
	t.Parallel()
	p := Serve(t).Open(Desktop, "/rules")
	deck, _ := builtin.FindDeck("ember")
	ember := deck.String()
	for i, list := range []string{ember, ember, strings.Replace(ember, deck.Main[0].Code, "TW-036C", 1)} {
		concedeAt(p, post(p, "/api/tables", object{
			"mode": "computer", "deck": object{"name": "Sparks", "text": list}, "practice": object{"first": i % 2},
			"botDeck": object{"text": []string{"rime", "gale", "rime"}[i]},
		}))
	}
	p.Press("History")
	p.See("In all: 0–3") // it opens on the computer, since there is no game against a person
	p.Press("People")
	p.See("No such games yet")
	p.Press("The computer")
	p.See("Going first: 0–2")
	p.See("Going second: 0–1")
	p.Click(".history-pick")
	p.See("Snow Wisp (TW-036C)")
	p.Audit("history")
	p.Click(`[aria-label="By version"] tr:last-child .history-pick`)
	p.See("In all: 0–2")
	p.Wait(`location.search.includes("version=")`)
	p.Reload()
	p.See("In all: 0–2")
	p.Resize(Phone)
	p.Audit("history")
	p.Press("Show every deck")
	p.See("In all: 0–3")
}
