# Chapters 1 and 4: single operations.
version: 2
vectors:
  - name: ops/{op}/{range}
    why: Rounding to nearest even, over operands of this size.
    clauses: [1.5, 1.6]
    for:
      op: [add, sub, mul, div]
      range: {near-one: [-2, 2], mixed: [-30, 30], large: [40, 62], small: [-62, -40]}
    op: "{op}"
    args:
      a: {shape: [1024], exponents: "{range.value}"}
      b: {shape: [1024], exponents: "{range.value}"}

  - name: ops/{op}/underflow-{case}
    why: Operands or results on both sides of 2^-126. Those below it count as zero.
    clauses: [1.3]
    exact_only: true
    for:
      op: [add, sub, mul, div]
      case: {both-tiny: [-127, -124], tiny-and-ordinary: [-4, 4], tiny-and-huge: [100, 126]}
    op: "{op}"
    args:
      a: {shape: [512], exponents: [-127, -124]}
      b: {shape: [512], exponents: "{case.value}"}

  - name: ops/{op}/{value}-with-specials
    why: Signed zeros, infinities and NaN follow IEEE 754, and a subnormal acts as its zero.
    clauses: [1.3, X2]
    exact_only: true
    for:
      op: [add, sub, mul, div]
      value:
        plus-zero: 0*8
        minus-zero: -0*8
        subnormal: 0x007FFFFF*8
        minus-subnormal: 0x80000001*8
        greatest: 0x7F7FFFFF*8
        infinity: inf*8
        nan: nan*8
    op: "{op}"
    args: {a: "{value.value}", b: 0 -0 0x00000001 1 -3 0x7F7FFFFF -inf nan}

  - name: ops/mul/self-test
    why: CIS-2's own test that results are flushed.
    clauses: [1.3]
    op: mul
    args: {a: "0x00800000", b: 0.5}
    published: {out: "00000000"}

  - name: ops/add/self-test
    why: CIS-2's own test that operands are flushed.
    clauses: [1.3]
    op: add
    args: {a: "0x00000001", b: 0.0}
    published: {out: "00000000"}

  - name: ops/mul/flush-keeps-sign
    why: A negative result that is flushed is -0.
    clauses: [1.3]
    op: mul
    args: {a: 0x80800000 0x00800000, b: 0.5 -0.25}

  - name: ops/sub/cancels-to-subnormal
    why: Two normal numbers whose exact difference is subnormal.
    clauses: [1.3]
    op: sub
    args: {a: 0x00800001 0x00800000 0x01000000, b: 0x00800000 0x00800001 0x00800000}

  - name: ops/add/ties
    why: A sum halfway between two floats goes to the even one, in a residual add as anywhere.
    clauses: [1.5, 9.5]
    op: add
    args: {a: 16777216 16777218 -16777216 1 0x3F800001, b: 1 1 -1 0x33800000 0x33800000}

  - name: ops/div/softmax-weights
    why: The least normal number over a sum, the one place where flushing can act in a softmax.
    clauses: [1.3, 9.3]
    op: div
    args: {a: 0x00800000*4, b: 1 1e2 1e7 1e30}
    published: {out: 00800000 00000000 00000000 00000000}

  - name: ops/div/by-{divisor}
    why: A product with the rounded reciprocal of this common size misses many quotients.
    clauses: [1.6]
    for: {divisor: [3, 24, 96, 576, 896, 960]}
    op: div
    args: {a: {shape: [256]}, b: "{divisor}*256"}

  - name: ops/mul/boundary-rounds-up
    why: The exact product is just below 2^-126 and rounds up to it. x86 keeps it; Arm flushes it.
    clauses: [X1]
    optional: true
    op: mul
    args: {a: 0x3F7FFFFE 0xBF7FFFFE, b: 0x00800001*2}

  - name: ops/mul/boundary-stays-below
    why: Both registers give zero here, though gradual underflow rounds up to 2^-126.
    clauses: [X1, 1.3]
    op: mul
    args: {a: 0x3F7FFFFF 0xBF7FFFFF, b: 0x00800000*2}

  - name: ops/div/boundary-stays-below
    why: The quotient is half a step below 2^-126, which gradual underflow would round up.
    clauses: [X1, 1.3]
    op: div
    args: {a: 0x00FFFFFF 0x80FFFFFF, b: 2*2}

  - name: ops/mul/boundary-sweep
    why: Products that close in on 2^-126 from below.
    clauses: [X1]
    optional: true
    op: mul
    args:
      a: {shape: [2048], from: "0x3F7FFFFE", step: 0xFFFFFFFE}
      b: {shape: [2048], from: "0x00800001"}

  - name: ops/sqrt/{range}
    why: The root is correctly rounded, not estimated.
    clauses: [1.6]
    for: {range: {near-one: [-1, 1], all: [-126, 127]}}
    op: sqrt
    args: {x: {shape: [2048], exponents: "{range.value}", sign: plus}}

  - name: ops/sqrt/specials
    why: A subnormal is a zero, so a negative one has the root -0, not NaN.
    clauses: [1.3, X2]
    exact_only: true
    op: sqrt
    args: {x: 0 -0 0x007FFFFF 0x80000001 0x00800000 inf -1 nan}

  - name: ops/muladd/cancels
    why: The rounded product cancels exactly. A fused multiply-add leaves 2^-24.
    clauses: [1.4]
    op: muladd
    args: {a: "0x3F800800", b: "0x3F800800", c: "0xBF801000"}

  - name: ops/muladd/product-overflows
    why: The product is infinite before the addend can bring it back.
    clauses: [1.4]
    exact_only: true
    op: muladd
    args: {a: "0x7F000000", b: "2", c: "0xFF000000"}

  - name: ops/muladd/product-underflows
    why: The product is flushed before the addend can absorb it.
    clauses: [1.4, 1.3]
    op: muladd
    args: {a: "0x00800000", b: 0.5, c: "0x00800000"}

  - name: ops/muladd/sweep-{count}
    why: A compiler may fuse the vector body of a loop and not its tail, or the reverse.
    clauses: [1.4]
    for: {count: [3, 7, 15, 64, 1024]}
    op: muladd
    args: {a: {shape: ["{count}"]}, b: {shape: ["{count}"]}, c: {shape: ["{count}"]}}

  - name: ops/widen/{range}
    why: Widening is a shift. A detour through f16, or through arithmetic, loses these.
    clauses: [4]
    for:
      range:
        subnormals: "0x00000000"
        below-f16: "0x00003200"
        near-one: "0x00003F00"
        above-f16: "0x00004700"
        greatest: "0x00007E81"
        negative-subnormals: "0x00008000"
        negative: "0x0000BF00"
    op: widen
    args: {x: {shape: [256], from: "{range.value}"}}

  - name: ops/embed/hidden-{hidden}
    why: First, last and repeated rows are copied in the order asked for.
    clauses: [4]
    for: {hidden: [1, 6, 33, 64]}
    op: embed
    args: {hidden: "{hidden}", table: {shape: [5, "{hidden}"]}, ids: [4, 0, 2, 4]}

  - name: ops/embed/keeps-subnormals
    why: A lookup is a copy, so nothing is flushed and -0 stays.
    clauses: [4, 1.3]
    op: embed
    args: {hidden: 2, table: 0x00010000 -0 1 0x807F0000, ids: [1, 0]}
