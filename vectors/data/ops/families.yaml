# §X28 to §X45: the ops that CIS-2 does not have.
version: 2
vectors:
  - name: ops/layernorm/{sign}-{length}
    why: Values of any sign, and positive ones, whose mean is large.
    clauses: [X28]
    for: {length: [2, 7, 64, 770], sign: [any, plus]}
    op: layernorm
    args:
      x: {shape: ["{length}"], sign: "{sign}"}
      gain: {shape: ["{length}"], exponents: [-1, 0]}
      bias: {shape: ["{length}"]}
      eps: 1.0e-5

  - name: ops/layernorm/constant
    why: The variance is 0, so only eps keeps the root from 0, and the result is the bias.
    clauses: [X28]
    op: layernorm
    args: {x: "3*8", gain: "2*8", bias: {shape: [8]}, eps: 1.0e-5}

  - name: ops/{op}/{range}
    why: Each branch of the function, with both signs.
    clauses: ["{op.value}"]
    for:
      op: {tanh: X29, erf: X30, gelu_erf: X30, gelu_tanh: X30}
      range: {small: [-20, -3], middle: [-2, 1], large: [1, 7]}
    op: "{op}"
    args: {x: {shape: [1024], exponents: "{range.value}"}}

  - name: ops/{op}/edges
    why: Both sides of each boundary between branches, zeros, subnormals, infinities and NaN.
    clauses: ["{op.value}"]
    exact_only: true
    for: {op: {tanh: X29, erf: X30, gelu_erf: X30, gelu_tanh: X30}}
    op: "{op}"
    args:
      x: 0 -0 0x00000001 0x80800000 1e-30 0x3F1FFFFF 0.625 0x3F7FFFFF 1 0x407FFFFF 4 -44 45 1e30 inf -inf nan

  - name: ops/softcap/{cap}
    why: Values from far below the cap to far above it.
    clauses: [X29]
    for: {cap: [0.7, 30.0, 50.0]}
    op: softcap
    args: {x: {shape: [1024], exponents: [-4, 8]}, cap: "{cap}"}

  - name: ops/route/{weighting}-{experts}
    why: Each way to weigh the chosen experts.
    clauses: [X31]
    exact_only: true
    for: {weighting: [chosen, all, renormalised], experts: {3: 3, 8: 2, 128: 8}}
    op: route
    args: {x: {shape: ["{experts}"], exponents: [-2, 1]}, chosen: "{experts.value}", weighting: "{weighting}"}

  - name: ops/route/{weighting}-apart
    why: The logits lie so far apart that any engine chooses the same experts.
    clauses: [X31]
    for: {weighting: [chosen, all, renormalised]}
    op: route
    args: {x: 0.3 -1.2 2.1 0.9 -0.4 1.5 -2 0, chosen: 3, weighting: "{weighting}"}

  - name: ops/route/ties-{logits}
    why: Of equal logits the lower id wins, and logits that differ never tie, though their probabilities may.
    clauses: [X31]
    exact_only: true
    for:
      logits: {equal: 1 2 1 1 2 0, zeros: -1 -0 0x00000001 0 1 -1, near: 5 0 1e-9 2e-9 3e-9 -1, nan: 1 2 nan 3 0 4}
    op: route
    args: {x: "{logits.value}", chosen: 3, weighting: renormalised}

  - name: ops/combine/{experts}
    why: The experts are added in the order of their ids, whatever their weights.
    clauses: [X32]
    for: {experts: [1, 3, 8]}
    op: combine
    args: {p: {shape: ["{experts}"], exponents: [-4, -1], sign: plus}, v: {shape: ["{experts}", 70]}}

  - name: ops/sink_softmax/{sink}-{length}
    why: The sink joins the maximum, and is the last term of the sum.
    clauses: [X33]
    for: {sink: {low: -3.0, near: 1.3, highest: 9.0}, length: [1, 40]}
    op: sink_softmax
    args: {x: {shape: ["{length}"]}, sink: "{sink.value}"}

  - name: ops/yarn/{head_dim}-{original}-{truncate}
    why: The blend's bounds, rounded and not. A short original context puts the lower one below 0.
    clauses: [X34]
    for: {head_dim: [16, 64], original: [64, 4096], truncate: [true, false]}
    op: yarn
    args: {head_dim: "{head_dim}", theta: 150000.0, factor: 32.0, original: "{original}", betas: 32 1, truncate: "{truncate}"}

  - name: ops/yarn/no-blend
    why: The bounds are equal, so the upper one is moved.
    clauses: [X34]
    exact_only: true
    op: yarn
    args: {head_dim: 32, theta: 10000.0, factor: 4.0, original: 2048, betas: 8 8, truncate: false}

  - name: ops/dequantise/{type}
    why: Blocks of random bytes, with scales of every size.
    clauses: [X36]
    exact_only: true
    for:
      type: {Q8_0: 34, Q4_0: 18, Q4_1: 20, Q5_0: 22, Q5_1: 24, Q2_K: 84, Q3_K: 110, Q4_K: 144, Q5_K: 176, Q6_K: 210, MXFP4: 17}
    op: dequantise
    args: {encoding: "{type}", x: {shape: [16, "{type.value}"]}}

  - name: ops/dequantise/mxfp4-extremes
    why: The two least scales are subnormal, and the greatest overflows. Code 8 is +0.
    clauses: [X36]
    exact_only: true
    op: dequantise
    args:
      encoding: MXFP4
      x: 0x00000000 0x00000081*8 0x000000F4*8 0x00000001 0x00000081*8 0x000000F4*8 0x000000FF 0x00000081*8 0x000000F4*8

  - name: ops/add/position
    why: A position's row is added to the token's like any residual.
    clauses: [X38]
    op: add
    args: {a: {shape: [256], exponents: [-8, -2]}, b: {shape: [256], exponents: [-10, 0]}}

  - name: ops/div/logits
    why: The logits are divided, not multiplied by a reciprocal.
    clauses: [X42]
    op: div
    args: {a: {shape: [256], exponents: [-2, 6]}, b: 6*256}

  - name: ops/clamped_glu/{range}
    why: Gates and ups within the limit, and on both sides of it.
    clauses: [X45]
    for: {range: {within: [-4, 1], across: [1, 4]}}
    op: clamped_glu
    args:
      gate: {shape: [1024], exponents: "{range.value}"}
      up: {shape: [1024], exponents: "{range.value}"}
      limit: 7.0
      slope: 1.702

  - name: ops/short_conv/{taps}-taps
    why: Each of 64 channels is a dot over its last inputs, the oldest first, and then its bias.
    clauses: [X46]
    for: {taps: {"1": 64, "3": 192, "4": 256}}
    op: short_conv
    args:
      x: {shape: ["{taps.value}"], exponents: [-4, 4]}
      w: {shape: ["{taps.value}"], exponents: [-4, 1]}
      bias: {shape: [64], exponents: [-4, 1]}
