package mind

import (
	"math"
	"slices"
	"sync"
	"sync/atomic"

	"fftcg/internal/cards/program"
	"fftcg/internal/cards/trait"
	"fftcg/internal/players/bot/neural"
)

// The widths of the network's vectors.
const (
	narrow = 32 // an ability, a card in its place, a pool of those
	wide   = 64 // a card, a position, a choice
)

// design is the network's layers. Only the vocabularies of traits differ from one design to another.
type design struct {
	neural.Model

	abilityTraits, cardTraits *neural.Layer
	abilities, views          *neural.Layer // into and out of a card's encoding
	token                     *neural.Layer

	shared, critic trunk         // the critic also sees the opponent's hand and list
	secretHand     *neural.Layer // into the critic
	secretList     *neural.Layer
	seen, open     valueHead
	outlook        outlookHead
	heads          [families]choiceHead

	abilityRows, cardRows map[string]int
	abilitySheets         memo[program.Ability, abilitySheet]
	cardSheets            memo[program.Card, cardSheet]
}

// trunk sums up a position.
type trunk struct {
	board, list *neural.Layer
	pools       [pools]*neural.Layer
}

// junction is a layer that joins the shared trunk with what else a head may know of the opponent.
type junction struct{ shared, rival *neural.Layer }

// valueHead gives a chance to win.
type valueHead struct {
	junction
	out *neural.Layer
}

// choiceHead scores the choices of one family of decisions.
type choiceHead struct {
	position, source, asker *neural.Layer // alike for all the choices
	features                *neural.Layer
	card, ability, object   *neural.Layer
	deeper, out, direct     *neural.Layer
}

const (
	abilityTraitsLayer = "ability traits"
	cardTraitsLayer    = "card traits"
)

func newDesign(abilityTraits, cardTraits []string) *design {
	const sparse = 0.1
	d := new(design)
	dense := func(name string, in, out int, gain float64) *neural.Layer {
		return d.Dense(name, in, out, gain/math.Sqrt(float64(in)))
	}
	d.abilityTraits = d.Sparse(abilityTraitsLayer, abilityTraits, narrow, sparse)
	d.cardTraits = d.Sparse(cardTraitsLayer, cardTraits, wide, sparse)
	d.abilityRows, d.cardRows = d.abilityTraits.Places(), d.cardTraits.Places()
	d.abilities, d.views = dense("card abilities", narrow, wide, 0.7), dense("card views", wide, 2*narrow, 1)
	d.token = d.Sparse("token", tokenWords.names, narrow, sparse)
	newTrunk := func(name string) (t trunk) {
		t.board, t.list = d.Sparse(name+" board", boardWords.names, wide, sparse/2), dense(name+" list", wide, wide, 0.3)
		for p, pool := range poolNames {
			t.pools[p] = dense(name+" "+pool, narrow, wide, 0.3)
		}
		return t
	}
	d.shared, d.critic = newTrunk("shared"), newTrunk("critic")
	d.secretHand = dense("critic their hand", narrow, wide, 0.3)
	d.secretList = dense("critic their list", wide, wide, 0.3)
	d.seen.junction = junction{dense("seen shared", wide, narrow, 1.4), dense("seen shown", wide, narrow, 0.3)}
	d.open.junction = junction{dense("open shared", wide, wide, 1), dense("open critic", wide, wide, 1)}
	d.seen.out, d.open.out = d.Output("seen out", narrow), d.Output("open out", wide)
	for f := range d.heads {
		name, h := familyWords[f].name+" ", &d.heads[f]
		h.position = dense(name+"position", wide, wide, 0.6)
		h.features = d.Sparse(name+"features", familyWords[f].names, wide, sparse)
		h.source, h.asker = dense(name+"source", narrow, wide, 0.4), dense(name+"asker", narrow, wide, 0.4)
		h.card, h.ability = dense(name+"card", narrow, wide, 0.7), dense(name+"ability", narrow, wide, 0.4)
		h.object, h.deeper = dense(name+"object", narrow, wide, 0.4), dense(name+"deeper", wide, narrow, 1.4)
		h.out, h.direct = d.Output(name+"out", narrow), d.Output(name+"direct", wide)
	}
	d.outlook.junction = junction{dense("outlook shared", wide, wide, 1), dense("outlook critic", wide, wide, 1)}
	for i, name := range countNames {
		d.outlook.outs[i] = d.Output("outlook my "+name, wide)
		d.outlook.outs[counts+i] = d.Output("outlook their "+name, wide)
	}
	return d
}

// Net is a network with its weights. It is safe for concurrent use while they stay as they are.
type Net struct {
	*design
	Weights []float32
	Games   int // that it has learnt from

	abilityCodes memo[program.Ability, code]
	cardCodes    memo[program.Card, cardCode]
}

// leastCards is how many cards must share a trait for it to get weights.
const leastCards = 4

// vocabularies are the traits that enough of some cards have.
func vocabularies(cards []*program.Card) (abilityTraits, cardTraits []string) {
	var ofAbilities, ofCards [][]trait.Trait
	for _, c := range cards {
		ofCards = append(ofCards, trait.OfCard(c))
		for _, a := range c.All {
			ofAbilities = append(ofAbilities, trait.OfAbility(a))
		}
	}
	return trait.Vocabulary(ofAbilities, leastCards), trait.Vocabulary(ofCards, leastCards)
}

// Untrained makes a net that plays as the policy does, ready to learn about the traits of some cards.
func Untrained(cards []*program.Card, seed uint64) *Net {
	d := newDesign(vocabularies(cards))
	return &Net{design: d, Weights: d.Untrained(seed)}
}

// Load makes the net of a file. It also makes room for any new traits of the given cards, with no weight as yet.
func Load(f *neural.File, cards ...*program.Card) (*Net, error) {
	stored := func(layer string, more []string) []string {
		if l := f.Layer(layer); l != nil {
			more = append(more, l.Rows...)
		}
		slices.Sort(more)
		return append([]string{}, slices.Compact(more)...)
	}
	abilityTraits, cardTraits := vocabularies(cards)
	d := newDesign(stored(abilityTraitsLayer, abilityTraits), stored(cardTraitsLayer, cardTraits))
	weights, err := d.Load(f)
	return &Net{design: d, Weights: weights, Games: f.Games}, err
}

// With is a net of the same design with a copy of other weights.
func (n *Net) With(weights []float32, games int) *Net {
	return &Net{design: n.design, Weights: slices.Clone(weights), Games: games}
}

// Bytes is the net as a file.
func (n *Net) Bytes() ([]byte, error) { return n.File(n.Weights, n.Games).Bytes() }

// memo remembers something about each card or ability. It forgets everything when it is full, so that a server
// whose cards are loaded again and again does not keep the old ones for ever.
type memo[K, V any] struct {
	values sync.Map
	size   atomic.Int64
}

const memoSize = 50_000

func (m *memo[K, V]) get(key *K, find func() *V) *V {
	if v, ok := m.values.Load(key); ok {
		return v.(*V)
	}
	if m.size.Add(1)%memoSize == 0 {
		m.values.Clear()
	}
	v := find()
	m.values.Store(key, v)
	return v
}
