package kernel

func rowOf(matrix []float32, i, width int) []float32 {
	return matrix[i*width : (i+1)*width : len(matrix)]
}

func mixPlain(out, matrix, x []float32) {
	for i, times := range x {
		if times != 0 {
			addPlain(out, rowOf(matrix, i, len(out)), times)
		}
	}
}

func gatherPlain(out, matrix []float32, x []Term) {
	for _, t := range x {
		addPlain(out, rowOf(matrix, int(t.Row), len(out)), t.Value)
	}
}

func spreadPlain(v, matrix, x []float32) {
	for i, times := range x {
		if times != 0 {
			addPlain(rowOf(matrix, i, len(v)), v, times)
		}
	}
}

func scatterPlain(v, matrix []float32, x []Term) {
	for _, t := range x {
		addPlain(rowOf(matrix, int(t.Row), len(v)), v, t.Value)
	}
}

func dotsPlain(out, matrix, v []float32) {
	for i := range out {
		out[i] += dotPlain(rowOf(matrix, i, len(v)), v)
	}
}

func dotPlain(a, b []float32) float32 {
	var s0, s1, s2, s3 float32
	for ; len(a) >= 4 && len(b) >= 4; a, b = a[4:], b[4:] {
		s0, s1, s2, s3 = s0+a[0]*b[0], s1+a[1]*b[1], s2+a[2]*b[2], s3+a[3]*b[3]
	}
	return s0 + s1 + s2 + s3
}

func addPlain(out, v []float32, times float32) {
	if times == 0 {
		return // as about half of a layer's inputs are
	}
	for ; len(out) >= 4 && len(v) >= 4; out, v = out[4:], v[4:] {
		out[0] += times * v[0]
		out[1] += times * v[1]
		out[2] += times * v[2]
		out[3] += times * v[3]
	}
}

func maskPlain(out, by []float32) {
	for i, b := range by {
		if b <= 0 {
			out[i] = 0
		}
	}
}
