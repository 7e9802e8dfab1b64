version: 1
id: E105
title: Locality
question: When one token of a prompt changes, which bits move?
method: >-
  Run a prompt twice, in two engines loaded apart, and once more with the token at position 12
  replaced. The whole prompt is one batch each time. Compare all of CIS-2's stages, by position, and
  compare each layer's output at the later positions.
limits:
  - One edit of one prompt. How fast its effect fades says something of this text, not of all.
  - The edit keeps the length. An insertion moves every later position.

steps:
  edit:
    kind: locality
    workload: {full: smollm2-135m/paragraph, quick: tiny/gqa/past-a-batch}
    position: 12
    token: {full: 5434, quick: 7}

claims:
  - says: The same prompt gives the same bits.
    source: the spec's §12.4
    step: edit
    rows: {part: unedited}
    expect: {differing: 0, records: {at_least: 1}}
  - says: No bit moves before the edit, though it is in the same batch.
    source: the spec's §9.2 and §X7
    step: edit
    rows: {part: before}
    expect: {differing: 0, records: {at_least: 1}}
  - says: The edit reaches every later position, and every layer there.
    source: ours
    step: edit
    rows: {part: after}
    expect: {differing: {at_least: 1}}

controls:
  - says: No bit moves at the edit itself.
    step: edit
    rows: {part: edit}
    expect: {differing: 0}
