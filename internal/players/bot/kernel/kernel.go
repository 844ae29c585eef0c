// Package kernel is the vector arithmetic of the bots' networks: AVX2 where the processor has it, and plain Go
// elsewhere.
//
// A matrix is a slice of rows, each as wide as the vector that it is used with. A width is a multiple of [Lane],
// and so is the number of rows that a dense vector names.
package kernel

//go:generate go run -C workshop . -out ../avx2_amd64.s -stubs ../avx2_amd64.go -pkg kernel

// Lane divides every width.
const Lane = 32

// Term is one entry of a sparse vector.
type Term = struct {
	Row   uint32
	Value float32
}

// Vectorised says whether the AVX2 kernels are in use. Only a test or benchmark may clear it.
var Vectorised = hasAVX2()

func need(holds bool) {
	if !holds {
		panic("kernel: the sizes do not fit")
	}
}

// Mix adds to out each row of a matrix times its entry of x.
func Mix(out, matrix, x []float32) {
	need(len(out)%Lane == 0 && len(x)%Lane == 0 && len(matrix) == len(out)*len(x))
	if Vectorised {
		mixAVX2(out, matrix, x)
	} else {
		mixPlain(out, matrix, x)
	}
}

// Gather is Mix for a sparse x.
func Gather(out, matrix []float32, x []Term) {
	need(len(out)%Lane == 0)
	if Vectorised {
		need(gatherAVX2(out, matrix, x))
	} else {
		gatherPlain(out, matrix, x)
	}
}

// Spread adds to each row of a matrix v times its entry of x.
func Spread(v, matrix, x []float32) {
	need(len(v)%Lane == 0 && len(x)%Lane == 0 && len(matrix) == len(v)*len(x))
	if Vectorised {
		spreadAVX2(v, matrix, x)
	} else {
		spreadPlain(v, matrix, x)
	}
}

// Scatter is Spread for a sparse x.
func Scatter(v, matrix []float32, x []Term) {
	need(len(v)%Lane == 0)
	if Vectorised {
		need(scatterAVX2(v, matrix, x))
	} else {
		scatterPlain(v, matrix, x)
	}
}

// Dots adds to each entry of out the dot product of v and its row of a matrix.
func Dots(out, matrix, v []float32) {
	need(len(out)%Lane == 0 && len(v)%Lane == 0 && len(matrix) == len(out)*len(v))
	if Vectorised {
		dotsAVX2(out, matrix, v)
	} else {
		dotsPlain(out, matrix, v)
	}
}

// Dot is the dot product.
func Dot(a, b []float32) float32 {
	need(len(a)%Lane == 0 && len(a) == len(b))
	if Vectorised {
		return dotAVX2(a, b)
	}
	return dotPlain(a, b)
}

// Add adds to out a multiple of v.
func Add(out, v []float32, times float32) {
	need(len(out)%Lane == 0 && len(out) == len(v))
	if Vectorised {
		addAVX2(out, v, times)
	} else {
		addPlain(out, v, times)
	}
}

// Mask clears each entry of out whose entry of by is not above zero. Mask(v, v) is the ReLU.
func Mask(out, by []float32) {
	need(len(out)%Lane == 0 && len(out) == len(by))
	if Vectorised {
		maskAVX2(out, by)
	} else {
		maskPlain(out, by)
	}
}
