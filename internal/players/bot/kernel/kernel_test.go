package kernel

import (
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"fftcg/internal/tools/testenv"
)

func numbers(t *rapid.T, n int) []float32 {
	seed := rapid.Float64Range(1, 100).Draw(t, "seed")
	v := make([]float32, n)
	for i := range v {
		v[i] = float32(math.Sin(seed * float64(i*i+1)))
	}
	return v
}

func TestVectorKernelsMatchThePlainOnes(t *testing.T) {
	if !Vectorised {
		t.Log("this processor runs only the plain kernels")
		return
	}
	defer func() { Vectorised = true }()
	testenv.Property(t, func(t *rapid.T) {
		width, rows := Lane*rapid.IntRange(1, 5).Draw(t, "lanes"), Lane*rapid.IntRange(1, 3).Draw(t, "rows")
		var terms []Term
		for _, value := range numbers(t, rapid.IntRange(0, 20).Draw(t, "terms")) {
			terms = append(terms, Term{rapid.Uint32Range(0, uint32(rows-1)).Draw(t, "row"), value})
		}
		start := numbers(t, width+rows+width*rows)
		least := rapid.Float32Range(-2, 1.5).Draw(t, "least") // from no zeros in x to nothing else
		for i := width; i < width+rows; i++ {
			if start[i] < least {
				start[i] = 0
			}
		}
		for name, kernel := range map[string]func(v, x, matrix []float32){
			"Mix":     func(v, x, m []float32) { Mix(v, m, x) },
			"Gather":  func(v, _, m []float32) { Gather(v, m, terms) },
			"Spread":  func(v, x, m []float32) { Spread(v, m, x) },
			"Scatter": func(v, _, m []float32) { Scatter(v, m, terms) },
			"Dots":    func(v, x, m []float32) { Dots(x, m, v) },
			"Dot":     func(v, x, m []float32) { x[0] = Dot(v, m[:width]) },
			"Add":     func(v, x, m []float32) { Add(v, m[:width], x[0]) },
			"Mask":    func(v, _, m []float32) { Mask(v, m[:width]) },
		} {
			run := func(vectorised bool) []float32 {
				Vectorised = vectorised
				all := slices.Clone(start)
				kernel(all[:width], all[width:width+rows], all[width+rows:])
				return all
			}
			near := func(a, b float32) bool { return math.Abs(float64(a-b)) < 1e-3 }
			if !slices.EqualFunc(run(true), run(false), near) {
				t.Fatalf("%s differs for %d rows of %d", name, rows, width)
			}
		}
	})
}

func TestARowOutsideTheMatrixPanics(t *testing.T) {
	for name, kernel := range map[string]func(_, _ []float32, _ []Term){"Gather": Gather, "Scatter": Scatter} {
		t.Run(name, func(t *testing.T) {
			defer func() {
				if recover() == nil {
					t.Error("the third row of two was used")
				}
			}()
			kernel(make([]float32, Lane), make([]float32, 2*Lane), []Term{{2, 1}})
		})
	}
}
