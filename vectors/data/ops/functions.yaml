# Chapter 6.
version: 2
vectors:
  - name: ops/rsqrt/head-{size}
    why: At this head size, one rounding from f64 differs from the two that are specified.
    clauses: [6.1]
    for: {size: {24: 3E5105EB, 72: 3DF15BF0, 96: 3DD105EB, 112: 3DC18490, 136: 3DAF9D54}}
    op: rsqrt
    args: {x: "{size}.0"}
    published: {out: "{size.value}"}

  - name: ops/rsqrt/common-heads
    why: The score scale of the other head sizes in use.
    clauses: [6.1]
    op: rsqrt
    args: {x: 8 32 48 64 80 128 192 256}

  - name: ops/rsqrt/{range}
    why: A root and then a division, over arguments of this size.
    clauses: [6.1, 1.6]
    for: {range: {near-one: [-1, 1], mean-squares: [-20, 20], all: [-126, 127]}}
    op: rsqrt
    args: {x: {shape: [2048], exponents: "{range.value}", sign: plus}}

  - name: ops/rsqrt/specials
    why: A zero or a subnormal gives an infinity of its sign.
    clauses: [6.1, 1.3]
    exact_only: true
    op: rsqrt
    args: {x: 0 -0 0x007FFFFF 0x80000001 0x00800000 inf -1 nan}

  - name: ops/{op}/{sign}-2e{power}
    why: A seeded sweep of one binade, so that a failure says where the function goes wrong.
    clauses: ["{op.value}"]
    for:
      op: {exp: 6.2, silu: 6.4}
      sign: [plus, minus]
      power: [-24, -12, -6, -3, -2, -1, 0, 1, 2, 3, 4, 5]
    op: "{op}"
    args: {x: {shape: [512], exponents: ["{power}", "{power}"], sign: "{sign}"}}

  - name: ops/{op}/around-{edge}
    why: Consecutive floats across a guard, or across the last result that is normal or finite.
    clauses: ["{op.value}"]
    exact_only: true
    for:
      op: {exp: 6.2, silu: 6.4}
      edge:
        88: "0x42AFFFC0"
        minus-88: "0xC2AFFFC0"
        least-normal: "0xC2AEAC10"
        true-overflow: "0x42B171D7"
    op: "{op}"
    args: {x: {shape: [128], from: "{edge.value}"}}

  - name: ops/{op}/tiny-arguments
    why: Intermediate products underflow, and the argument may be subnormal.
    clauses: ["{op.value}", 1.3]
    exact_only: true
    for: {op: {exp: 6.2, silu: 6.4, sin: 6.3, cos: 6.3}}
    op: "{op}"
    args: {x: [{shape: [256], exponents: [-127, -123]}, {shape: [256], exponents: [-70, -40]}]}

  - name: ops/{op}/specials
    why: Zeros, infinities, NaN and the greatest floats.
    clauses: ["{op.value}", X8, X2]
    exact_only: true
    for: {op: {exp: 6.2, silu: 6.4, ln: 6.5}}
    op: "{op}"
    args: {x: 0 -0 0x00000001 0x80000001 0xFF7FFFFF inf -inf nan}

  - name: ops/exp/k-changes-{at}
    why: Consecutive floats where x * LOG2E crosses a half, and k moves on.
    clauses: [6.2, 1.5]
    for:
      at:
        0.5: "0x3EB171F8"
        minus-0.5: "0xBEB171F8"
        2.5: "0x3FDDCE7E"
        minus-1.5: "0xBF851572"
        minus-20.5: "0xC1635A0F"
        100.5: "0x428B527D"
    op: exp
    args: {x: {shape: [64], from: "{at.value}"}}

  - name: ops/exp/k-at-a-tie
    why: x * LOG2E is a whole number and a half, so k goes up. Rounding it to even gives other bits here.
    clauses: [6.2]
    op: exp
    args: {x: 0xC23B2656 0x40BC8939 0x40E8E5BF 0x4192F27C 0x41A920BF 0x41BF4F02}

  - name: ops/exp/least-nonzero
    why: exp never returns a subnormal. This is its least result above zero.
    clauses: [6.2]
    op: exp
    args: {x: "0xC2AEAC4F"}
    published: {out: "00800026"}

  - name: ops/exp/whole-range
    why: Evenly spaced bit patterns, of every size and both signs.
    clauses: [6.2]
    exact_only: true
    op: exp
    args: {x: {shape: [16384], from: "0x00000001", step: 262147}}

  - name: ops/silu/at-the-guard
    why: One step below -88, exp(-x) is infinite and the result drops to -0.
    clauses: [6.4, 6.2]
    op: silu
    args: {x: 0xC2B00000 0xC2B00001}
    published: {out: 83354DDC 80000000}

  - name: ops/{op}/{sign}-2e{power}
    why: A seeded sweep of one binade. The larger ones need the reduction to be in f64.
    clauses: [6.3]
    for:
      op: [sin, cos]
      sign: [plus, minus]
      power: [-12, -4, -1, 0, 1, 2, 4, 7, 10, 13, 16, 20]
    op: "{op}"
    args: {x: {shape: [512], exponents: ["{power}", "{power}"], sign: "{sign}"}}

  - name: ops/{op}/around-{angle}
    why: Consecutive floats where the quadrant changes, or where the result passes through zero.
    clauses: [6.3]
    for:
      op: [sin, cos]
      angle:
        quarter-pi: "0x3F490FBB"
        half-pi: "0x3FC90FBB"
        three-quarters-pi: "0x4016CBC4"
        pi: "0x40490FBB"
        two-pi: "0x40C90FBB"
        minus-quarter-pi: "0xBF490FBB"
        minus-half-pi: "0xBFC90FBB"
    op: "{op}"
    args: {x: {shape: [64], from: "{angle.value}"}}

  - name: ops/{op}/huge-{range}
    why: k outgrows an integer type. The result is no longer accurate, but it is still specified.
    clauses: [6.3]
    exact_only: true
    for: {op: [sin, cos], range: {past-32-bits: [30, 34], past-64-bits: [62, 66]}}
    op: "{op}"
    args: {x: {shape: [256], exponents: "{range.value}"}}

  - name: ops/{op}/specials
    why: The reduction turns -0 into +0, and an infinity has no sine.
    clauses: [6.3, X8]
    exact_only: true
    for: {op: [sin, cos]}
    op: "{op}"
    args: {x: 0 -0 0x00000001 0x80000001 inf -inf nan}

  - name: ops/ln/thetas
    why: The logarithms of the two RoPE bases of CIS-2's models.
    clauses: [6.5]
    op: ln
    args: {x: 1e5 1e6}
    published: {out: 413834F1 415D0C55}

  - name: ops/ln/other-thetas
    why: The logarithms of the other RoPE bases in use.
    clauses: [6.5]
    op: ln
    args: {x: 1e4 5e4 1.3e5 5e5 2e6 5e6 1e7}

  - name: ops/ln/2e{power}
    why: A seeded sweep of one binade, on both sides of the mantissa step.
    clauses: [6.5]
    for: {power: [-126, -60, -10, -2, -1, 0, 1, 5, 13, 16, 19, 60, 127]}
    op: ln
    args: {x: {shape: [512], exponents: ["{power}", "{power}"], sign: plus}}

  - name: ops/ln/around-{point}
    why: Consecutive floats across the mantissa step, or across the zero at 1.
    clauses: [6.5]
    for: {point: {sqrt-half: "0x3F3504D3", sqrt-two: "0x3FB504D3", one: "0x3F7FFFE0"}}
    op: ln
    args: {x: {shape: [64], from: "{point.value}"}}

  - name: ops/ln/negative
    why: A negative number has no logarithm, but a negative subnormal is a zero.
    clauses: [6.5, 1.3]
    exact_only: true
    op: ln
    args: {x: -1 0x80800000 0x807FFFFF 0x007FFFFF}
