# §X48 to §X52 and §X69, one op at a time.
version: 2
vectors:
  - name: ops/{op}/{range}
    why: Small and usual arguments, and those at which exp overflows or flushes.
    clauses: [X48]
    for: {op: [sigmoid, squared_relu], range: {small: [-20, -4], usual: [-3, 3], large: [4, 7]}}
    op: "{op}"
    args: {x: {shape: [512], exponents: "{range.value}"}}

  - name: ops/time_step/{range}
    why: Below -17, 1 + exp(x) rounds to 1. Above 20, the result is x itself.
    clauses: [X49]
    for: {range: {usual: [-3, 2], large: [2, 5]}}
    op: time_step
    args: {x: {shape: [512], exponents: "{range.value}"}, bias: {shape: [512], exponents: [-3, 0]}, limits: 0 0x7F800000}

  - name: ops/time_step/limited
    why: The limits apply after the softplus.
    clauses: [X49]
    op: time_step
    args: {x: {shape: [256], exponents: [-2, 2]}, bias: {shape: [256], exponents: [-3, 0]}, limits: 0.1 2.5}

  - name: ops/decay/{range}
    why: From states that last for thousands of tokens to those that are gone after one.
    clauses: [X49]
    for: {range: {slow: [-14, -4], fast: [-3, 3]}}
    op: decay
    args: {step: {shape: [512], exponents: "{range.value}", sign: plus}, rate: {shape: [512], exponents: [-2, 3], sign: plus}}

  - name: ops/l2norm/{size}
    why: The squares are summed, not averaged. Where they are small, eps counts.
    clauses: [X50]
    for: {size: {usual: [-3, 1], small: [-15, -12]}}
    op: l2norm
    args: {x: {shape: [128], exponents: "{size.value}"}, eps: 1.0e-6}

  - name: ops/delta_rule/{tokens}-tokens
    why: One head with keys of 24 and values of 19. Engines scan in chunks of 64.
    clauses: [X50]
    for: {tokens: [1, 3, 70]}
    op: delta_rule
    args:
      q: {shape: ["{tokens}", 24], exponents: [-5, -3]}
      k: {shape: ["{tokens}", 24], exponents: [-5, -3]}
      v: {shape: ["{tokens}", 19]}
      beta: {shape: ["{tokens}"], exponents: [-2, -1], sign: plus}
      decay: {shape: ["{tokens}"], exponents: [-1, -1], sign: plus}

  - name: ops/scan/{tokens}-tokens
    why: One head with a state of 24 by 19, and its skip.
    clauses: [X51]
    for: {tokens: [1, 3, 70]}
    op: scan
    args:
      c: {shape: ["{tokens}", 24], exponents: [-3, 0]}
      b: {shape: ["{tokens}", 24], exponents: [-3, 0]}
      x: {shape: ["{tokens}", 19]}
      step: {shape: ["{tokens}"], exponents: [-4, 0], sign: plus}
      decay: {shape: ["{tokens}"], exponents: [-1, -1], sign: plus}
      d: 0.7

  - name: ops/sigmoid_route/{kept}-of-8-groups
    why: The bias and the groups decide the choice. The weights are the sigmoids alone.
    clauses: [X52]
    for: {kept: [2, 4, 8]}
    op: sigmoid_route
    args:
      {x: {shape: [64], exponents: [-2, 1]}, bias: {shape: [64], exponents: [-4, -2]}, chosen: 6, groups: 8,
       kept_groups: "{kept}", floor: 1.0e-20, scale: 2.5}

  - name: ops/sigmoid_route/undivided
    why: With no bias and no floor, the weights are the scaled sigmoids.
    clauses: [X52]
    op: sigmoid_route
    args: {x: {shape: [12], exponents: [-2, 1]}, chosen: 3, groups: 1, kept_groups: 1, scale: 1.8}

  - name: ops/sigmoid_route/ties
    why: Of equal groups and of equal experts, the first are chosen.
    clauses: [X52]
    exact_only: true
    op: sigmoid_route
    args: {x: 0.5*12, chosen: 3, groups: 4, kept_groups: 2, floor: 1.0e-6, scale: 1.0}

  - name: ops/dequantise/{type}
    why: Blocks of random bytes, with scales of every size.
    clauses: [X69]
    exact_only: true
    for: {type: {IQ4_NL: 18, IQ4_XS: 136}}
    op: dequantise
    args: {encoding: "{type}", x: {shape: [16, "{type.value}"]}}
