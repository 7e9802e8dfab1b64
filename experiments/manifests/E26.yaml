version: 1
id: E26
title: The accuracy of sin and cos
question: How far are the pinned sin and cos from the true values, at any angle that RoPE can reach?
method: >-
  Compute both at every f32 from 0 up to 2^31, and take the worst absolute error against the host's
  f64 functions.
limits:
  - The f64 functions are trusted to far better than these errors.
  - Negative angles, which RoPE never has, are not swept.
  - This is the error at the angle given. The angle itself is rounded, which costs more.

steps:
  sweep:
    kind: sweep
    stride: {quick: 1009}
    ranges:
      - {name: below 2^20, function: sin_cos, from: "00000000", to: 497FFFFF}
      - {name: 2^20 to 2^31, function: sin_cos, from: "49800000", to: 4EFFFFFF}
      - {name: reduced in f32, function: sin_cos, from: "49000000", to: 497FFFFF, mutant: sincos-reduced-in-f32}

claims:
  - says: Below 2^20, the worst error is 9.4218e-8.
    source: CIS-2 E26
    step: sweep
    rows: {range: below 2^20}
    expect: {worst_absolute: {at_least: {full: 9.4218e-8}, at_most: 9.4218e-8}, clipped: 0}
  - says: Below 2^31, it is 2.0925e-7.
    source: CIS-2 E26
    step: sweep
    rows: {range: 2^20 to 2^31}
    expect: {worst_absolute: {at_least: {full: 2.0925e-7}, at_most: 2.0925e-7}, clipped: 0}

controls:
  - says: A range reduction in f32 stays within the first bound.
    step: sweep
    rows: {range: reduced in f32}
    expect: {worst_absolute: {at_most: 9.4218e-8}}
