version: 1
models:
  small:
    tiny: {hidden: 4, intermediate: 6, layers: 1, heads: 2, kv_heads: 1, vocab: 257, merges: [h i]}
vectors:
  - name: mine/dot-{n}
    why: An op, with a template and each form of float.
    clauses: [5.1]
    for: {n: [3, 9]}
    op: dot
    args: {a: [{shape: ["{n}"], exponents: [-2, 2]}, "0x3F800000,2.5"], b: "-0.5*{n} 1e-3 4"}
  - {name: mine/decode, why: A decode., clauses: [3.4], decode: {model: small, prompt: hi you, tokens: 3}}
  - {name: mine/tokens, why: A text., clauses: [3.1], tokenize: {model: small, text: hi 12}}
  - {name: mine/chunks, why: Invariance., clauses: [X7], vary: chunks, forward: {model: small, random_ids: 5}}
  - {name: mine/refusal, why: A refusal., clauses: [X4], refuse: {model: small, ids: [257]}}
  - {name: mine/order, why: Training., clauses: [X25], train: {task: order, seed: 1, epoch: 0, count: 5}}
