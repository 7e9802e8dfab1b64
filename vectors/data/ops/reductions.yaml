# Chapter 5.
version: 2
vectors:
  - name: ops/dot/{kind}-{n}
    why: Lengths around each vector width, where partial sums and loop tails change the order.
    clauses: [5.1, 1.4, 1.5]
    for:
      kind: {length: [-2, 1], cancelling: [-12, 12]}
      n: &lengths [1, 2, 3, 4, 5, 7, 8, 9, 15, 16, 17, 24, 31, 32, 33, 47, 63, 64, 65, 96, 127, 128, 129, 255, 256, 257, 576, 1536]
    op: dot
    args:
      a: {shape: ["{n}"], exponents: "{kind.value}"}
      b: {shape: ["{n}"], exponents: [-1, 0]}

  - name: ops/sum/{kind}-{n}
    why: Lengths around each vector width, with terms of one sign, as in a softmax, or of both.
    clauses: [5.3, 1.5]
    for: {kind: {positive: plus, signed: any}, n: *lengths}
    op: sum
    args: {x: {shape: ["{n}"], exponents: [-6, 2], sign: "{kind.value}"}}

  - name: ops/sum/absorbs-{n}
    why: In order, 2^24 absorbs each 1 and the sum is 0. Any grouping lets some of them survive.
    clauses: [5.3, 1.5]
    for: {n: &ones {4: 2, 8: 6, 16: 14, 32: 30, 64: 62, 128: 126, 512: 510, 4096: 4094}}
    op: sum
    args: {x: "16777216 1*{n.value} -16777216"}

  - name: ops/dot/absorbs-{n}
    why: In order, 2^24 absorbs each 1 and the dot is 0. Any grouping lets some of them survive.
    clauses: [5.1, 1.5]
    for: {n: *ones}
    op: dot
    args: {a: "16777216 1*{n.value} -16777216", b: "1*{n}"}

  - name: ops/sum/{case}
    why: The accumulator starts at +0, and is rounded and flushed after every term.
    clauses: [5.3, 1.3]
    exact_only: true
    for:
      case:
        minus-zeros: -0*4
        one-minus-zero: "-0"
        subnormal-terms: 0x00400000*4
        passes-through-subnormal: 0x00800001 0x80800000 0x00800000
        ends-flushed-negative: 0x80800001 0x00800000
        overflows-on-the-way: 3e38 3e38 -3e38
        opposite-infinities: inf 1 -inf
        small-terms-first: 1 1 1 1 16777216
    op: sum
    args: {x: "{case.value}"}

  - name: ops/dot/minus-zeros
    why: The accumulator starts at +0, not at the first product.
    clauses: [5.1]
    op: dot
    args: {a: -1 0 -0, b: 0 -1 1}

  - name: ops/dot/not-fused
    why: The second product cancels the first only if it is rounded before it is added.
    clauses: [1.4, 5.1]
    op: dot
    args: {a: 0xBF801000 0x3F800800, b: 1 0x3F800800}

  - name: ops/dot/underflow-{n}
    why: Products and partial sums on both sides of 2^-126.
    clauses: [1.3, 5.1]
    exact_only: true
    for: {n: [4, 9, 16, 33, 64, 129]}
    op: dot
    args: {a: {shape: ["{n}"], exponents: [-66, -62]}, b: {shape: ["{n}"], exponents: [-65, -62]}}

  - name: ops/dot/subnormal-times-huge
    why: The product would be an ordinary number, but the operand counts as zero.
    clauses: [1.3]
    exact_only: true
    op: dot
    args: {a: 0x00400000 1e38, b: 1e38 0x00400000}

  - name: ops/dot/zero-times-infinity
    why: A zero term cannot be skipped.
    clauses: [5.1, X2]
    exact_only: true
    op: dot
    args: {a: 0 1, b: inf 1}

  - name: ops/matvec/{rows}x{cols}
    why: Row counts around each panel height, and columns around each vector width.
    clauses: [5.2, 5.1, 1.4]
    for:
      rows: [1, 3, 8, 15, 17, 32, 33, 65]
      cols: [1, 3, 4, 7, 8, 9, 16, 17, 31, 33, 64, 65, 129]
    op: matvec
    args:
      rows: "{rows}"
      w: {shape: ["{rows}", "{cols}"], bf16: true}
      x: {shape: ["{cols}"]}

  - name: ops/matvec/wide-{cols}
    why: Rows as long as those of real models, where kernels split a sum into blocks.
    clauses: [5.2, 5.1]
    for: {cols: [576, 896, 1536, 4864]}
    op: matvec
    args: {rows: 8, w: {shape: [8, "{cols}"], bf16: true}, x: {shape: ["{cols}"]}}

  - name: ops/matvec/bias-{rows}x{cols}
    why: The bias is added after the dot. It is not where the accumulator starts.
    clauses: [9.1, 5.2]
    for: {rows: [5, 32, 40], cols: [2, 17, 64]}
    op: matvec
    args:
      rows: "{rows}"
      w: {shape: ["{rows}", "{cols}"], bf16: true}
      x: {shape: ["{cols}"]}
      bias: {shape: ["{rows}"], bf16: true}

  - name: ops/matvec/every-row-flushes-{rows}
    why: Each row underflows, so a worker thread without the flush mode shows.
    clauses: [1.3, 5.2]
    for: {rows: [2, 64, 1000, 8192]}
    op: matvec
    args: {rows: "{rows}", w: "0x00800000*{rows}", x: 0.5}

  - name: ops/matvec/flush-{case}
    why: Small weights against inputs that make flushing decide the result.
    clauses: [1.3, 5.2]
    exact_only: true
    for: {case: {huge-input: [110, 120], ordinary-input: [-3, 1]}}
    op: matvec
    args:
      rows: 70
      w: {shape: [70, 9], exponents: [-127, -124], bf16: true}
      x: {shape: [9], exponents: "{case.value}"}

  - name: ops/matvec/cancels-near-2e{power}
    why: Products of about this size, around the least at which a kernel may skip flushing.
    clauses: [1.3, 5.2]
    exact_only: true
    for:
      power:
        -102: 0x0C800001 0x0C800000
        -103: 0x0C000001 0x0C000000
        -104: 0x0B800001 0x0B800000
        -110: 0x08800001 0x08800000
    op: matvec
    args: {rows: 2, w: 1 -1 -1 1, x: "{power.value}"}
