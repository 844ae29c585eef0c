package mind

import (
	"fftcg/internal/cards/card"
	"fftcg/internal/cards/program"
	"fftcg/internal/players/bot/neural"
	"fftcg/internal/rules/engine"
)

// In training, the network also foretells how the plain counts of a position will have changed a round later. Play
// never reads that. But a game has only one result, while each of its turns shows what the cards in it do.

const counts = 5

var countNames = [counts]string{"damage", "hand", "backups", "forwards", "power"}

// Standing is the plain counts of a position: the viewer's, and then the opponent's.
type Standing [2 * counts]float32

// StandingOf counts a position.
func StandingOf(g *engine.Game, viewer engine.Seat) (s Standing) {
	const usualPower, mostPower = 8000, 15000
	for theirs := range 2 {
		seat := viewer ^ engine.Seat(theirs)
		field, power := g.Zone(seat, program.Field), 0
		forwards, backups := field.And(g.OfType(card.Forward)), field.And(g.OfType(card.Backup))
		for c := range forwards.All() {
			power += min(g.Power(c), mostPower)
		}
		copy(s[theirs*counts:], []float32{
			float32(g.Zone(seat, program.DamageZone).Count()), float32(g.Zone(seat, program.Hand).Count()),
			float32(backups.Count()), float32(forwards.Count()), float32(power) / usualPower,
		})
	}
	return s
}

// outlookHead foretells the change in each count.
type outlookHead struct {
	junction
	outs [2 * counts]*neural.Layer
}

// foretell teaches the standing a round after the position that has just been appraised.
func (p *Pupil) foretell(critic neural.Vector, later *Standing) {
	const mostMiss = 2 // a board that is wiped must not outweigh all the rest
	m := p.mind
	head, now := &m.net.outlook, StandingOf(m.g, m.viewer)
	v := m.join(head.junction, critic)
	for i, out := range head.outs {
		miss := now[i] + m.tape.Output(out, v) - later[i]
		m.tape.Blame(p.gradient, out, v, outlookWeight*max(-mostMiss, min(miss, mostMiss)))
	}
}
