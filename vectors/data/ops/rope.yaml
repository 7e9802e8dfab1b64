# Chapter 7.
version: 2
vectors:
  - name: ops/inv_freq/normative
    why: The normative model's table, whose hash is in the witness.
    clauses: [7.1, 7.2]
    op: inv_freq
    args: {head_dim: 64, theta: "1e5"}
    published: {out_sha256: da9f6dcfde0425588815509e874515cdcd3d6b8818b6d0136590052e7bbf6f12}

  - name: ops/inv_freq/head-{dim}-theta-{theta}
    why: The table comes from our exp and ln, not from pow. 2i / head_dim is inexact at some sizes.
    clauses: [7.1]
    for:
      dim: [2, 8, 24, 64, 80, 96, 128, 256]
      theta: [10000, 130000, 500000, 1000000]
    op: inv_freq
    args: {head_dim: "{dim}", theta: "{theta}.0"}

  - name: ops/rope_table/head-{dim}-{range}
    why: The angle is one f32 product. bf16 loses positions above 256, and 16 bits those above 65,535.
    clauses: [7.3, 6.3]
    for:
      dim: [8, 24, 64, 96, 128]
      range:
        first: [0, 1, 2, 3]
        past-bf16: [255, 256, 257, 259]
        past-f16: [2047, 2049, 4097, 8191]
        long: [32767, 65535, 65537, 100003, 131071, 131072]
    op: rope_table
    args: {head_dim: "{dim}", theta: "1e5", positions: "{range.value}"}

  - name: ops/rope/head-{dim}-position-{position}
    why: Three heads, each turned by halves, with both products rounded before they are added.
    clauses: [7.4, 7.3, 1.4]
    for:
      dim: [2, 6, 24, 64, 96, 128]
      position: [0, 1, 7, 257, 8191, 131072]
    op: rope
    args: {head_dim: "{dim}", theta: "1e6", position: "{position}", x: {shape: [3, "{dim}"]}}

  - name: ops/rope/halves-not-neighbours
    why: The sine of the first dimension belongs at index 2, with a plus sign.
    clauses: [7.4]
    op: rope
    args: {head_dim: 4, theta: "1e4", position: 1, x: 1 0 0 0}

  - name: ops/rope/position-0-is-not-a-copy
    why: Even a turn by no angle changes the sign of some zeros, and flushes subnormals.
    clauses: [7.4, 1.3]
    op: rope
    args: {head_dim: 8, theta: "1e4", position: 0, x: -0 -0 1 0x00000001 -1 1 -0 0x80000001}

  - name: ops/rope/underflow
    why: Products with small sines fall below 2^-126.
    clauses: [7.4, 1.3]
    op: rope
    args: {head_dim: 64, theta: "1e4", position: 3, x: {shape: [128], exponents: [-126, -115]}}
