// Command workshop writes the kernels' assembly. It is a module of its own, so that the program depends neither on
// avo nor on gonum, which the benchmark here compares with.
package main

import (
	"fmt"

	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
	. "github.com/mmcloughlin/avo/reg"
)

const (
	vector   = 32 // bytes in a YMM register
	lane     = 4  // registers in a kernel.Lane
	termType = "[]struct{ Row uint32; Value float32 }"
)

func main() {
	byRows("mixAVX2", false, false)
	byRows("gatherAVX2", true, false)
	byRows("spreadAVX2", false, true)
	byRows("scatterAVX2", true, true)
	dots()
	dot()
	add()
	mask()
	Generate()
}

func begin(name, signature string) {
	TEXT(name, NOSPLIT, signature)
	Pragma("noescape")
}

func end() {
	VZEROUPPER()
	RET()
}

// slice loads a parameter's address, and its length in bytes for elements of 1<<shift bytes.
func slice(name string, shift uint8) (base, size Register) {
	base, size = Load(Param(name).Base(), GP64()), Load(Param(name).Len(), GP64())
	SHLQ(U8(shift), size)
	return base, size
}

func copyOf(r Register) Register {
	c := GP64()
	MOVQ(r, c)
	return c
}

func registers(n int) []VecVirtual {
	regs := make([]VecVirtual, n)
	for i := range regs {
		regs[i] = YMM()
	}
	return regs
}

func zeroed(n int) []VecVirtual {
	regs := registers(n)
	for _, r := range regs {
		VXORPS(r, r, r)
	}
	return regs
}

func nth(base Register, i int) Mem { return Mem{Base: base, Disp: i * vector} }

// while repeats body as long as a register is below a limit.
func while(name string, r, limit Register, body func()) {
	Label(name)
	CMPQ(r, limit)
	JAE(LabelRef(name + "_done"))
	body()
	JMP(LabelRef(name))
	Label(name + "_done")
}

// byRows writes a kernel that holds a block of v in registers while it visits the rows of a matrix that x names. It
// adds the rows to v, or with writes adds v to the rows. A sparse one returns false for a row outside the matrix.
func byRows(name string, sparse, writes bool) {
	signature, shift := "func(v, matrix, x []float32)", uint8(2)
	if sparse {
		signature, shift = "func(v, matrix []float32, x "+termType+") bool", 3
	}
	begin(name, signature)
	v, width := slice("v", 2)
	matrix, lastRow := slice("matrix", 2)
	x, xEnd := slice("x", shift)
	SUBQ(width, lastRow)
	ADDQ(x, xEnd)
	left := copyOf(width)
	for _, n := range []int{2 * lane, lane} {
		block := fmt.Sprint("block", n)
		Label(block)
		CMPQ(left, U32(n*vector))
		JB(LabelRef(block + "_done"))
		held := registers(n)
		for i, r := range held {
			VMOVUPS(nth(v, i), r)
		}
		rows := rowsOf{matrix: matrix, width: width, lastRow: lastRow, x: x, xEnd: xEnd}
		each := rows.dense
		if sparse {
			each = rows.sparse
		}
		each(block, func(row Register, times VecVirtual) { visit(held, row, times, writes) })
		for i, r := range held {
			if !writes {
				VMOVUPS(r, nth(v, i))
			}
		}
		ADDQ(U32(n*vector), v)
		ADDQ(U32(n*vector), matrix)
		SUBQ(U32(n*vector), left)
		JMP(LabelRef(block))
		Label(block + "_done")
	}
	if sparse {
		result(1)
		Label("outside")
		result(0)
	} else {
		end()
	}
}

// rowsOf visits the rows of a matrix that a vector x names, each with its entry of x.
type rowsOf struct{ matrix, width, lastRow, x, xEnd Register }

func (r rowsOf) sparse(name string, body func(row Register, times VecVirtual)) {
	entry, row, times := copyOf(r.x), GP64(), YMM()
	while(name+"_rows", entry, r.xEnd, func() {
		MOVLQZX(Mem{Base: entry}, row)
		IMULQ(r.width, row)
		CMPQ(row, r.lastRow)
		JG(LabelRef("outside"))
		ADDQ(r.matrix, row)
		VBROADCASTSS(Mem{Base: entry, Disp: 4}, times)
		body(row, times)
		ADDQ(U8(8), entry)
	})
}

// dense skips the zeros of x, which after a ReLU are most of it. It finds them a lane at a time, as bits, since a
// branch for each would often be mispredicted.
func (r rowsOf) dense(name string, body func(row Register, times VecVirtual)) {
	const notEqual, floats = 4, vector / 4
	entries, first, zero := copyOf(r.x), copyOf(r.matrix), zeroed(1)[0]
	while(name+"_lanes", entries, r.xEnd, func() {
		present, row, times := GP64(), GP64(), YMM()
		XORQ(present, present)
		for i := range lane {
			VCMPPS(U8(notEqual), nth(entries, i), zero, times)
			VMOVMSKPS(times, row.As32())
			SHLQ(U8(floats*i), row)
			ORQ(row, present)
		}
		JZ(LabelRef(name + "_rows_done"))
		Label(name + "_rows")
		TZCNTQ(present, row)
		VBROADCASTSS(Mem{Base: entries, Index: row, Scale: 4}, times)
		IMULQ(r.width, row)
		ADDQ(first, row)
		body(row, times)
		BLSRQ(present, present)
		JNZ(LabelRef(name + "_rows"))
		Label(name + "_rows_done")
		IMUL3Q(U8(lane*floats), r.width, row)
		ADDQ(row, first)
		ADDQ(U32(lane*vector), entries)
	})
}

func visit(held []VecVirtual, row Register, times VecVirtual, writes bool) {
	for i, r := range held {
		if !writes {
			VFMADD231PS(nth(row, i), times, r)
			continue
		}
		sum := YMM()
		VMOVUPS(nth(row, i), sum)
		VFMADD231PS(r, times, sum)
		VMOVUPS(sum, nth(row, i))
	}
}

func result(truth uint8) {
	r := GP8()
	MOVB(U8(truth), r)
	Store(r, ReturnIndex(0))
	end()
}

// dots takes eight rows at a time, so that their sums fold into one register.
func dots() {
	begin("dotsAVX2", "func(out, matrix, v []float32)")
	out, outEnd := slice("out", 2)
	matrix := Load(Param("matrix").Base(), GP64())
	v, width := slice("v", 2)
	ADDQ(out, outEnd)
	vEnd := copyOf(v)
	ADDQ(width, vEnd)
	while("rows", out, outEnd, func() {
		sums, entry, column := zeroed(8), copyOf(v), copyOf(matrix)
		while("columns", entry, vEnd, func() {
			part, row := YMM(), copyOf(column)
			VMOVUPS(Mem{Base: entry}, part)
			for i := 0; i < len(sums); i += 2 {
				VFMADD231PS(Mem{Base: row}, part, sums[i])
				VFMADD231PS(Mem{Base: row, Index: width, Scale: 1}, part, sums[i+1])
				LEAQ(Mem{Base: row, Index: width, Scale: 2}, row)
			}
			ADDQ(U8(vector), entry)
			ADDQ(U8(vector), column)
		})
		for _, pair := range [][2]int{{0, 1}, {2, 3}, {4, 5}, {6, 7}, {0, 2}, {4, 6}} {
			VHADDPS(sums[pair[1]], sums[pair[0]], sums[pair[0]])
		}
		low, high := YMM(), YMM()
		VPERM2F128(U8(0x20), sums[4], sums[0], low)
		VPERM2F128(U8(0x31), sums[4], sums[0], high)
		VADDPS(high, low, low)
		VADDPS(Mem{Base: out}, low, low)
		VMOVUPS(low, Mem{Base: out})
		ADDQ(U8(vector), out)
		LEAQ(Mem{Base: matrix, Index: width, Scale: 8}, matrix)
	})
	end()
}

// inStep visits two slices of one length, a lane at a time. body is given a register's worth of each.
func inStep(first, second string, body func(i int, a, b Mem)) {
	a, aEnd := slice(first, 2)
	b := Load(Param(second).Base(), GP64())
	ADDQ(a, aEnd)
	while("lanes", a, aEnd, func() {
		for i := range lane {
			body(i, nth(a, i), nth(b, i))
		}
		ADDQ(U32(lane*vector), a)
		ADDQ(U32(lane*vector), b)
	})
}

func dot() {
	begin("dotAVX2", "func(a, b []float32) float32")
	sums := zeroed(lane)
	inStep("a", "b", func(i int, a, b Mem) {
		part := YMM()
		VMOVUPS(a, part)
		VFMADD231PS(b, part, sums[i])
	})
	for _, s := range sums[1:] {
		VADDPS(s, sums[0], sums[0])
	}
	sum := XMM()
	VEXTRACTF128(U8(1), sums[0], sum)
	VADDPS(sums[0].AsX(), sum, sum)
	VHADDPS(sum, sum, sum)
	VHADDPS(sum, sum, sum)
	VZEROUPPER()
	Store(sum, ReturnIndex(0))
	RET()
}

func add() {
	begin("addAVX2", "func(out, v []float32, times float32)")
	times := YMM()
	VBROADCASTSS(Load(Param("times"), XMM()), times)
	inStep("out", "v", func(_ int, out, v Mem) {
		sum := YMM()
		VMOVUPS(out, sum)
		VFMADD231PS(v, times, sum)
		VMOVUPS(sum, out)
	})
	end()
}

func mask() {
	const less = 1
	begin("maskAVX2", "func(out, by []float32)")
	zero := zeroed(1)[0]
	inStep("out", "by", func(_ int, out, by Mem) {
		kept := YMM()
		VCMPPS(U8(less), by, zero, kept)
		VANDPS(out, kept, kept)
		VMOVUPS(kept, out)
	})
	end()
}
