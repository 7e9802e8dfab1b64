version: 1
id: E119
title: Telling a log's precision
question: How many logged tokens does it take to tell quantised weights from bf16, and how often does an honest engine fail?
method: >-
  Real engines answer chats, with 50 tokens each, drawn at a temperature of 1 or greedy. `score` holds each log to the
  model's published weights within bf16 rounding. A drawn log is read twice: with the top 5 log-probabilities of each
  step, and with the chosen token's alone. A greedy log is read with none. From each log's replies, 10,000 short logs are
  then drawn with replacement, for each of 50, 100, 200, 500, 1,000, 2,000 and 5,000 tokens. `fail_at_100` and
  `fail_at_1000` are the shares of those that fail, `fail_at_any` is the greatest share at any length, and `tokens_needed` is
  the least length at which 95% fail. `level` is the typical size of the errors, and `worst_token` the greatest, in units of the noise.
limits:
  - >-
    The short logs share replies, so their shares are estimates. Only transformers in bf16 has a long log. Its 400 replies
    bound the false alarms of one reply at about 1 in 130; a lower rate is inferred from the room that they leave.
  - >-
    The allowed level was chosen after seeing 24 replies of that log and 12 of llama-server's Q8_0, and the scale for
    greedy tokens after seeing their logs. Granite was not looked at before.
  - >-
    Two logs lie on the edge between two estimates, so nothing is claimed of theirs. Most of SmolLM2-135M's matrices have five
    bits in Q4_K_M, as their rows are too short for its blocks. And SmolLM2-360M is hardly further from it than 4-bit weights are.
  - Both models are small, and dense. All engines ran on a CPU, and no prompt has over 50 tokens.
  - The columns of a log of a few replies say little about lengths far beyond its own.

steps:
  smollm2:
    kind: logs
    model: &small HuggingFaceTB/SmolLM2-135M-Instruct
    command: &writer ["{tool:python-with-peers}", "{checkout}/conformance/cross-checks/write_log.py"]
    logs:
      transformers bf16: [transformers, bf16, *small, {full: "400", quick: "4"}, sampled]
      llama-server Q8_0: [llama-server, q8_0, *small, {full: "200", quick: "20"}, sampled, &llama "--program={tool:llama-server}"]
      llama-server Q4_K_M: [llama-server, q4_k_m, *small, {full: "30", quick: "4"}, sampled, *llama]
      transformers fp32: [transformers, fp32, *small, "10", sampled]
      llama-server bf16: [llama-server, bf16, *small, {full: "20", quick: "4"}, sampled, *llama]
      Ollama f16: [ollama, f16, *small, {full: "10", quick: "4"}, sampled, &ollama "--program={tool:ollama}"]
      Ollama Q8_0: [ollama, q8_0, *small, {full: "40", quick: "20"}, sampled, *ollama]
      Ollama Q4_0: [ollama, q4_0, *small, {full: "20", quick: "4"}, sampled, *ollama]
      llama-server SmolLM2-360M: [llama-server, f16, HuggingFaceTB/SmolLM2-360M-Instruct, "10", sampled, *llama]
      transformers bf16 greedy: [transformers, bf16, *small, {full: "50", quick: "4"}, greedy]
      llama-server Q8_0 greedy: [llama-server, q8_0, *small, {full: "60", quick: "4"}, greedy, *llama]
      llama-server Q4_K_M greedy: [llama-server, q4_k_m, *small, {full: "20", quick: "4"}, greedy, *llama]
  granite:
    kind: logs
    model: &granite ibm-granite/granite-4.0-350m
    command: *writer
    logs:
      llama-server Q8_0: [llama-server, q8_0, *granite, "25", sampled, *llama]
      transformers bf16: [transformers, bf16, *granite, {full: "25", quick: "4"}, sampled]
      llama-server Q4_K_M: [llama-server, q4_k_m, *granite, {full: "10", quick: "4"}, sampled, *llama]

claims:
  - says: An honest engine fails at most one time in a thousand, at any length.
    source: ours
    step: smollm2
    rows: {log: [transformers fp32, transformers bf16, llama-server bf16, Ollama f16, transformers bf16 greedy]}
    expect: &honest {replies_that_differ: 0, fail_at_any: {at_most: 0.001}}
  - says: 4-bit weights and another model fail within 100 tokens, from the chosen tokens' log-probabilities alone.
    source: ours
    step: smollm2
    rows: {log: [llama-server Q4_K_M, Ollama Q4_0, llama-server SmolLM2-360M]}
    expect: &soon {fail_at_100: {at_least: 0.95}}
  - says: Q4_0 is told as 4-bit weights.
    source: ours
    step: smollm2
    rows: {log: Ollama Q4_0}
    expect: {estimate: 4-bit weights}
  - says: 8-bit weights fail within 1,000.
    source: ours
    step: smollm2
    rows: {log: [llama-server Q8_0, Ollama Q8_0]}
    expect:  {fail_at_1000: {at_least: 0.95}, estimate: 8-bit weights}
  - says: fp32 is told from 16 bits.
    source: ours
    step: smollm2
    rows: {log: transformers fp32}
    expect: {estimate: fp32}
  - says: 16 bits are told as such.
    source: ours
    step: smollm2
    rows: {log: [transformers bf16, llama-server bf16, Ollama f16]}
    expect: {estimate: 16 bits}
  
  - says: An honest engine holds on a second family too.
    source: ours
    step: granite
    rows: {log: transformers bf16}
    expect: *honest
  - says: There too, 4-bit weights fail within 100 tokens.
    source: ours
    step: granite
    rows: {log: llama-server Q4_K_M}
    expect: *soon

controls:
  - says: Q8_0 passes as bf16 at 1,000 tokens.
    step: smollm2
    rows: {log: llama-server Q8_0}
    expect: {fail_at_1000: {at_most: 0.05}}
