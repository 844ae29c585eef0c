package browser

import (
	"image"
	"image/jpeg"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"fftcg/internal/tools/testenv"
)

// practise fixes the deal, so that a test sees the same game every time, and starts it.
func practise(p *Page, seed string) {
	p.tb.Helper()
	p.Press("Practice options")
	p.Choose("Who starts", "I do")
	p.Fill("Seed", seed)
	p.Press("Play now")
	p.Wait(`document.querySelector("[data-prompt=mulligan]")`)
}

func asked(p *Page, kind string) func() bool {
	return func() bool { return p.Count(".controls[data-prompt="+kind+"]:not([aria-busy=true])") > 0 }
}

func turn(p *Page, n int) func() bool {
	return func() bool {
		return Eval[bool](p, `document.querySelector(".turn span")?.innerText.slice(5) >= %s`, n)
	}
}

// auditTable also checks that the whole table is in sight, with nothing to scroll.
func auditTable(p *Page, name string) {
	p.tb.Helper()
	p.Audit(name)
	fitsTheScreen(p, name)
}

func fitsTheScreen(p *Page, name string) {
	p.tb.Helper()
	outside := Eval[[]string](
		p,
		`[...document.querySelectorAll(".seat, .seat-name > *, .phases, .controls, .card-row:not(.unknown) .piece")]
		.filter(e => (b => b.left < 0 || b.top < 0 || b.right > innerWidth || b.bottom > innerHeight)(e.getBoundingClientRect()))
		.map(e => e.ariaLabel ?? e.className)`,
	)
	if len(outside) > 0 || Eval[bool](p, "document.documentElement.scrollHeight > innerHeight") {
		p.tb.Errorf("%s does not fit the screen: %q", name, outside)
	}
}

// playedOut checks that a game was ended by the rules, after real play.
func playedOut(p *Player) {
	p.tb.Helper()
	log := Eval[[]int](p.Page, `["cast", "attack", "hit"].map(kind => document.querySelectorAll(".line-" + kind).length)`)
	if p.Moves < 15 || log[0] < 4 || log[1] < 5 || log[2] < 5 {
		p.tb.Errorf("the game ended after %d moves, with %v casts, attacks and hits: %s", p.Moves, log, p.Text(".overlay"))
	}
}

func TestWholeGameWithBuiltInDecksAndItsReplay(t *testing.T) {
	t.Parallel()
	p := Serve(t).Open(Desktop, "/")
	p.See("unofficial fan project")
	p.Wait(`!document.body.innerText.includes("Random deck")`)
	practise(p, "first")
	player := &Player{Page: p}
	PlayUntil(t, turn(p, 7), player)
	auditTable(p, "table")
	PlayUntil(t, nil, player)
	playedOut(player)
	auditTable(p, "result")

	p.Press("Watch the replay")
	p.See("Analyse my game")
	for range 4 {
		p.Press("Next turn")
	}
	p.See("Turn 4")
	p.Wait(`location.search === "?at=" + document.querySelector("[aria-label=Step]").value`)
	p.Reload()
	p.See("Turn 4")
	if p.Count(".hand.far.unknown") > 0 {
		t.Error("the replay hides the opponent's hand")
	}
	auditTable(p, "replay")
	p.Press("Menu")
	download := Eval[string](p, `document.querySelector("a[download]").href`)
	p.Press("Close")
	p.Press("Play on from here")
	p.Press("Play against the computer")
	p.Wait(`location.pathname.startsWith("/play/")`)
	PlayUntil(t, turn(p, 4), player)
	if got := p.Text(".turn span"); got != "Turn 4" && got != "Turn 5" {
		t.Errorf("playing on from turn 4 began at %q", got)
	}

	p.Go("/ranked/history")
	p.Wait(`location.search.includes("computer")`) // there is no game against a person
	p.Reload()
	p.See("In all:")

	p.Go("/replays")
	p.Wait(`document.querySelectorAll("tbody tr").length === 1`)
	p.Audit("replays")

	file := filepath.Join(t.TempDir(), "game")
	p.check(os.WriteFile(file, []byte(Eval[string](p, "fetch(%s).then(reply => reply.text())", download)), 0o600))
	p.Upload("input[type=file]", file)
	p.See("Analyse this game")
}

func TestWholeGameWithRealStarterDecks(t *testing.T) {
	t.Parallel()
	testenv.CardFile(t)
	pictures := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		_ = jpeg.Encode(w, image.NewGray(image.Rect(0, 0, 50, 70)), nil)
	}))
	t.Cleanup(pictures.Close)
	p := Serve(t, "--pictures", pictures.URL).Open(Desktop, "/")
	p.Press("Get the real cards")
	p.See("real cards are here")
	for picker, file := range map[string]string{"Your deck": "2016-vii-fire-earth.txt", "The computer’s deck": "2016-xiii-ice-lightning.txt"} {
		list, err := os.ReadFile(testenv.Shared(t, "decks", "starters", file))
		p.check(err)
		p.Press(picker)
		p.Press("Paste")
		p.Fill("Deck list", string(list))
		p.Fill("Deck name", file)
		p.Press("Use this deck")
		p.See(file)
	}
	practise(p, "starters")
	p.Wait(`document.querySelector(".card-picture.arrived")`)
	if code := Eval[string](
		p,
		`document.querySelector(".hand.near .card-code").textContent`,
	); !strings.HasPrefix(code, "1-") {
		t.Errorf("the hand holds %q, which is not of the first set", code)
	}
	player := &Player{Page: p}
	PlayUntil(t, nil, player)
	playedOut(player)
}

func TestWholeGameByKeyboardAlone(t *testing.T) {
	t.Parallel()
	p := Serve(t).Open(Desktop, "/")
	p.Wait(`document.querySelector(".deck-tile .card-name")`)
	p.TabTo(".start-go .primary")
	p.Keys("\r")
	player := &Player{Page: p, Keyboard: true}
	PlayUntil(t, nil, player)
	playedOut(player)
	p.TabTo(".overlay .primary")
	p.Keys("\r")
	p.See("Opening hands")
}

func TestGuidedGameTeachesAsItGoes(t *testing.T) {
	t.Parallel()
	p := Serve(t).Open(Phone, "/")
	p.Press("Play a guided game")
	p.See("Welcome")
	auditTable(p, "guided")
	lessons := []string{
		"Start with a Backup", "Pay by discarding", "Backups pay too", "Cast a Forward", "Attack", "Block, or take it",
		"Choose a target", "The stack", "Summons", "Damage and EX Burst", "Parties", "You know the game",
	}
	// The page notes each lesson as it is drawn, since one may come and go between two looks. A reminder of what was
	// missed, which has the gold button, will not do for a lesson that the script must bring.
	Eval[bool](p, `(window.taught = [], new MutationObserver(() => {
		const title = document.querySelector(".coach h2")?.textContent;
		const reminder = /^(Block|Choose|The stack|Summons)/.test(title) && document.querySelector(".coach .primary");
		if (title && !reminder && !taught.includes(title)) taught.push(title);
	}).observe(document.body, {subtree: true, childList: true, characterData: true}), true)`)
	PlayUntil(t, func() bool {
		shown := Eval[string](p, `document.querySelector(".coach h2")?.textContent ?? ""`)
		if slices.Contains(lessons, shown) {
			p.Shot(shown)
		}
		// All that is only to be read is dismissed before each move, so that it hides no lesson on that move.
		taught := Eval[[]string](p, `(async () => {
			for (let button; button = document.querySelector(".coach .primary");) {
				button.click();
				await new Promise(drawn => setTimeout(drawn));
			}
			return taught;
		})()`)
		lessons = slices.DeleteFunc(lessons, func(lesson string) bool { return slices.Contains(taught, lesson) })
		return len(lessons) == 0 || p.Count(".outcome") > 0
	}, &Player{Page: p})
	if len(lessons) > 0 {
		t.Errorf("the game ended with no lesson on %q", lessons)
	}
}
