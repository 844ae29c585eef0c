package main

import (
	"bytes"
	"encoding/json"
	"maps"
	"net/http"
	"net/http/httptest"
	"os"
	"strings"
	"testing"

	"fftcg/internal/tools/testenv"
)

// call runs a command in this process, and decodes its JSON.
func call[T any](t *testing.T, a *app, args ...string) (result T) {
	t.Helper()
	var stdout, stderr bytes.Buffer
	a.stdout, a.stderr = &stdout, &stderr
	data := a.dataDir
	root := rootCommand(a)
	root.SetArgs(append(args, "--json", "--data", data))
	if err := root.Execute(); err != nil {
		t.Fatalf("%v: %v\n%s%s", args, err, &stdout, &stderr)
	}
	if err := json.Unmarshal(stdout.Bytes(), &result); err != nil {
		t.Fatalf("%v: %v in %s", args, err, &stdout)
	}
	return result
}

func TestEveryReadyDeckAndStarterListPlaysAfterARealDownload(t *testing.T) {
	t.Setenv("FFTCG_CARDS", "")
	reply := testenv.Download(
		t,
		`{"code": "30-999C", "name_en": "Oddity", "type_en": "Forward", "element": null, "cost": "2"}`,
	)
	mock := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { _, _ = w.Write(reply) }))
	defer mock.Close()
	a := &app{dataDir: t.TempDir()}
	fetched := call[imported](t, a, "cards", "fetch", "--url", mock.URL)
	if len(fetched.Skipped) != 1 || fetched.Skipped[0].Code != "30-999C" || fetched.Total != fetched.Cards+31 {
		t.Errorf("%+v", fetched)
	}

	var decks []string
	for _, row := range call[[]struct{ Name string }](t, a, "deck", "list") {
		decks = append(decks, row.Name)
	}
	const builtIn, ofRealCards, archetypes, starters = 6, 12, 3 * 12, 31
	if len(decks) != builtIn+ofRealCards+archetypes+starters {
		t.Errorf("%d ready decks: %v", len(decks), decks)
	}
	for _, folder := range []string{"starters", "recent"} {
		files, err := os.ReadDir(testenv.Shared(t, "decks", folder))
		if err != nil {
			t.Fatal(err)
		}
		for _, file := range files {
			path, name := testenv.Shared(t, "decks", folder, file.Name()), strings.TrimSuffix(file.Name(), ".txt")
			listed := call[checkResult](t, a, "deck", "check", path, "--format", "unrestricted")
			ready := call[checkResult](t, a, "deck", "check", name, "--format", "unrestricted")
			if !maps.Equal(listed.Main, ready.Main) || !maps.Equal(listed.LB, ready.LB) {
				t.Errorf("the ready deck %s is not its list", name)
			}
		}
	}
	for _, name := range decks {
		played := call[struct{ Games, Errors int }](t, a, "sim", "--deck", name, "--deck", name, "--games", "2", "--check",
			"--bots", "normal,random")
		if played.Games != 2 || played.Errors > 0 {
			t.Errorf("%s: %+v", name, played)
		}
	}
}
