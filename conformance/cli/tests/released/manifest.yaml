version: 1
id: E106
title: Gradients in any order
question: Is an integer gradient exact and the same in any order, where an f32 one is neither?
method: >-
  Add the contributions 2^24, 1, 1, 1, 1 to one weight's gradient, forwards and backwards, on our
  tape and in f32. Then take the gradient of a 1 by 2 linear model with W = 0, for all 24 orders of
  four samples, with the targets x0 - x1/2 and the sum of the squared errors as the loss.
limits:
  - These are the smallest cases that show it. Property tests and E107 go further.
  - The linear model's numbers are so short that f32 would be exact on them too.

steps:
  sum: {kind: orders, contributions: [16777216, 1, 1, 1, 1]}
  linear:
    kind: orders
    samples: [[1, 1, 0.5], [2, 0.5, 1.75], [0.5, 2, -0.5], [1.5, 1, 1]]

claims:
  - says: "T1: in integers, the sum is exact forwards."
    source: &sums whole-number arithmetic
    step: sum
    rows: {arithmetic: integer, order: forwards}
    expect: {sum: 16777220}
  - says: "T2: it is the same backwards."
    source: *sums
    step: sum
    rows: {arithmetic: integer, order: backwards}
    expect: {sum: 16777220}
  - says: "T3: in f32, the ones are lost forwards."
    source: IEEE 754
    step: sum
    rows: {arithmetic: f32, order: forwards}
    expect: {sum: 16777216}
  - says: "T4: they are kept backwards."
    source: IEEE 754
    step: sum
    rows: {arithmetic: f32, order: backwards}
    expect: {sum: 16777220}
  - says: "T5: the engine gives the same dW in all 24 orders."
    source: the exact gradient, -10.5 and -2.75, in Q16.16
    step: linear
    expect: {order: {distinct: 24}, gradient: "[-688128, -180224]"}

controls:
  - says: The f32 sum is the same in both orders.
    step: sum
    rows: {arithmetic: f32}
    expect: {sum: {distinct: 1}}
