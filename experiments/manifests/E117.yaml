version: 1
id: E117
title: Two references on the same faults
question: Where we have both references, do they give the same verdicts?
method: >-
  Take the tiny models of the tiers `families` and `recent` that transformers loads too. Run
  `check --approximate --model` on each with a prompt of 12 tokens, once against our engine and once with
  `--reference transformers`. The decoder is transformers in bf16, with each planted fault that its adapter has,
  one at a time. A fault is caught if it fails on some model. `both_fail` to `unjudged` count the models whose bits
  the fault changes. Where one reference fails a model and the other passes it, `widest_split` is the greatest
  share of a bound.
limits:
  - The faults were known, and the request is short. So a fault that needs a batch, a size or a long prompt passes both.
  - >-
    Without a fault, both fail one model, which is then left out. Its sequence crosses the length at which LongRoPE
    changes its factors, and transformers' cache keeps the keys from before.

steps:
  planted:
    kind: references
    reference: ["{tool:python-with-torch}", "{checkout}/conformance/cli/adapters/transformers_reference.py"]
    filters: [families/, recent/]
    command:
      ["{tool:python-with-torch}", "{checkout}/conformance/decoders/transformers_adapter.py", --logits-only,
       --precision, bf16, --plant]
    faults:
      [fixed-eps, scale-by-hidden, tiled-heads, erf-gelu, no-softcaps,
       multiplier-on-top, topk-norm-lost, norms-per-head, no-sinks, window-layers-scaled, yarn-bounds-rounded,
       yarn-betas-swapped, square-expert-weights-transposed, mlp-bias-not-read, window-layers-hard-coded,
       gemma-scale-from-head-size, final-soft-cap-dropped, llama3-frequencies-unscaled, yarn-range-always-rounded,
       partial-rope-pairs-across-head, qk-norm-after-rope, kv-heads-tiled, step-ignores-window,
       last-key-block-unmasked, step-mask-ends-at-512, batched-step-reads-first-cache,
       learned-positions-count-padding, short-chunk-loses-conv-state, layer-norm-counts-spare-lanes,
       odd-rms-norm-overruns-row, gelu-tanh-overflows, expert-choices-flattened, query-and-gate-split-flat,
       one-added-twice, proportional-rope-as-partial, mrope-sections-stand-still, latent-eps-from-config,
       step-clamped-at-time-step-min, yarn-gain-ignores-mscale, wrapped-gemma-rope-unscaled,
       olmo-window-layers-scaled, softmax-for-sigmoid-router, fork-loses-state, rewind-keeps-state]

claims:
  - says: The two references catch the same planted faults, from bf16 logits.
    source: ours
    step: planted
    rows: {fault: all}
    expect: {verdicts_differ: 0}
  - says: Without a fault, neither fails a model that the other passes.
    source: ours
    step: planted
    rows: {fault: none}
    expect: {only_ours: 0, only_transformers: 0}

controls:
  - says: Against transformers, no fault is caught.
    step: planted
    rows: {fault: all}
    expect: {caught_by_transformers: 0}
