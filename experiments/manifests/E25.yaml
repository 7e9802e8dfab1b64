version: 1
id: E25
title: The order of rmsnorm's products
question: Does it matter whether rmsnorm computes (x * inv) * gain or x * (inv * gain)?
method: >-
  During a conforming decode of the normative vector, also compute each rmsnorm the other way from
  the same inputs, and count the elements that differ. Then decode with the other way throughout.
limits:
  - That the tokens agree here does not mean that they do for longer decodes.

steps:
  counted:
    kind: counters
    mutant: rmsnorm-gain-first
    inputs: &normative [{workload: {full: smollm2-135m/normative, quick: tiny/gqa/five-tokens}}]
  decoded: {kind: mutants, mutants: [rmsnorm-gain-first], inputs: *normative}
  unmutated: {kind: counters, mutant: none, inputs: [{workload: tiny/gqa/five-tokens}]}

claims:
  - says: About a third of the elements differ.
    source: {full: CIS-2 E25, quick: ours}
    step: counted
    expect:
      same_witness: true
      rmsnorm_elements: {full: 667584, quick: 3360}
      rmsnorm_differing: {full: 231014, quick: {at_least: 840, at_most: 1400}}
  - says: The other order gives the same tokens, and another witness.
    source: {full: CIS-2 E25, quick: ours}
    step: decoded
    expect:
      same_tokens: true
      moved: true
      witness: {full: 570c0bbb0dbe32b71ae1c0302db4e4d2ee2de0386dcfd309bde01579e021232c}

controls:
  - says: The counter also finds differences between the spec and itself.
    step: unmutated
    expect: {rmsnorm_differing: {at_least: 1}}
