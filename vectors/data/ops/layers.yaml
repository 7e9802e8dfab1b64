# Chapters 8 to 11.
version: 2
vectors:
  - name: ops/rmsnorm/{scale}-{n}
    why: The order of the sum, the division by n, and the scale before the gain. Small inputs show eps.
    clauses: [8, 5.3, 6.1]
    for:
      scale: {ordinary: [-3, 2], small: [-12, -8], outliers: [-8, 12]}
      n: [1, 2, 3, 7, 8, 9, 16, 17, 24, 33, 64, 96, 129, 576, 896, 960]
    op: rmsnorm
    args:
      x: {shape: ["{n}"], exponents: "{scale.value}"}
      gain: {shape: ["{n}"], bf16: true}
      eps: "1e-5"

  - name: ops/rmsnorm/eps-{eps}
    why: With inputs of 1e-3, eps is most of the result, so a hard-coded one shows.
    clauses: [8, 2.3]
    for: {eps: {1e-5: "0x3727C5AC", 1e-6: "0x358637BD", 1e-12: "0x2B8CBCCC", zero: "0"}}
    op: rmsnorm
    args: {x: 1e-3*4, gain: 1*4, eps: "{eps.value}"}

  - name: ops/rmsnorm/{case}
    why: Squares that are flushed or overflow, and zeros that keep their sign.
    clauses: [8, 1.3]
    exact_only: true
    for:
      case:
        zeros: 0 -0 0 -0
        squares-underflow: 1e-19 -2e-19 1e-20 1e-30
        subnormals: 0x00400000 0x80000001 1e-3 0
        square-overflows: 1e20 1 -1 0
        result-underflows: 1e10 1e-29 -1e-29 2e-28
    op: rmsnorm
    args: {x: "{case.value}", gain: 1 1 -1 0.5, eps: "1e-37"}

  - name: ops/scores/head-{dim}-keys-{keys}
    why: The finished dot is multiplied by rsqrt(head_dim), which is inexact at most sizes.
    clauses: [9.2, 6.1]
    for: {dim: [2, 8, 24, 64, 72, 96, 128], keys: [1, 7, 33]}
    op: scores
    args: {q: {shape: ["{dim}"]}, k: {shape: ["{keys}", "{dim}"]}}

  - name: ops/softmax/{spread}-{n}
    why: The maximum is subtracted, the sum is in order, and each weight is a true division.
    clauses: [9.3, 6.2, 1.6]
    for:
      spread: {flat: [-5, -1], ordinary: [-2, 2], peaked: [0, 4]}
      n: [1, 2, 3, 5, 8, 9, 16, 17, 31, 33, 64, 65, 257, 2049]
    op: softmax
    args: {x: {shape: ["{n}"], exponents: "{spread.value}"}}

  - name: ops/softmax/{case}
    why: Scores at which exp alone would overflow or vanish, ties, and values that are not finite.
    clauses: [9.3]
    for:
      case:
        all-large: 1000 1001 999
        all-very-negative: -1000 -1001 -999
        equal: 0.1*7
        maximum-last: -3 -2 -1 90
        minus-infinity: -inf 0 1
        plus-infinity: inf 0 1
        nan: 1 nan 2
        zeros: -0 0 -0
        past-the-guard: 0 -87 -88 -89
    op: softmax
    args: {x: "{case.value}"}

  - name: ops/softmax/division-flushes
    why: The first exponential is normal, and its quotient is not. Unflushed, it would be 00006D3B.
    clauses: [9.3, 1.3]
    op: softmax
    args: {x: 0xC2AEAC4D 0*300}

  - name: ops/mix/head-{dim}-positions-{n}
    why: Each dimension is a dot over ascending positions. No weight is too small to count.
    clauses: [9.4, 5.1]
    for: {dim: [2, 24, 33, 64, 96], n: [1, 2, 5, 17, 130]}
    op: mix
    args:
      p: {shape: ["{n}"], exponents: [-22, -1], sign: plus}
      v: {shape: ["{n}", "{dim}"]}

  - name: ops/mix/tiny-weights
    why: Weights near 2^-126, as far-off positions get, against ordinary values.
    clauses: [9.4, 1.3]
    op: mix
    args: {p: {shape: [9], exponents: [-126, -122], sign: plus}, v: {shape: [9, 40]}}

  - name: ops/attention/head-{dim}-positions-{n}
    why: One whole head. An online softmax, or a division after the mix, gives other bits.
    clauses: [9.2, 9.3, 9.4]
    for: {dim: [8, 24, 64, 96], n: [1, 2, 3, 9, 33, 200]}
    op: attention
    args: {q: {shape: ["{dim}"]}, k: {shape: ["{n}", "{dim}"]}, v: {shape: ["{n}", "{dim}"]}}

  - name: ops/swiglu/{gates}-{n}
    why: silu is finished before the product with up, in the body of a vector loop and in its tail.
    clauses: [10, 6.4]
    for: {gates: {ordinary: [-3, 2], large: [2, 5]}, n: [1, 7, 16, 17, 65, 1536]}
    op: swiglu
    args: {gate: {shape: ["{n}"], exponents: "{gates.value}"}, up: {shape: ["{n}"]}}

  - name: ops/swiglu/underflow
    why: Gates near -88 give results that are flushed, or not, by the size of up.
    clauses: [10, 1.3]
    op: swiglu
    args: {gate: {shape: [256], from: "0xC2A80000", step: 2100}, up: {shape: [256], exponents: [-12, 0]}}

  - name: ops/argmax/{case}
    why: The first maximum wins. Zeros of either sign, and subnormals, are equal.
    clauses: [11.2]
    for:
      case:
        single: "-5"
        tie: 1 1
        tie-later: 0 2 1 2
        minus-zero-first: -0 0
        plus-zero-first: 0 -0
        all-negative: -3 -1 -2
        all-minus-infinity: -inf*3
        infinities: 1 inf inf
        one-ulp: 1 0x3F800001 1
    op: argmax
    args: {x: "{case.value}"}

  - name: ops/argmax/subnormal-is-zero
    why: Comparisons flush too, so a subnormal does not beat an earlier zero.
    clauses: [11.2, 1.3]
    exact_only: true
    op: argmax
    args: {x: 0x80000001 0 0x007FFFFF}

  - name: ops/argmax/tie-{first}-then-{gap}
    why: Equal maxima in different lanes of a vector search, the later one in the lower lane.
    clauses: [11.2]
    for: {first: [3, 7, 15, 63], gap: [0, 4, 64, 1000]}
    op: argmax
    args: {x: "-1*{first} 2 1*{gap} 2 0*5"}

  - name: ops/argmax/last-after-{n}
    why: The maximum is the very last logit, in the tail of any vector loop.
    clauses: [11.2, 11.1]
    for: {n: [4, 8, 16, 32, 64, 4096]}
    op: argmax
    args: {x: [{shape: ["{n}"]}, "100"]}
