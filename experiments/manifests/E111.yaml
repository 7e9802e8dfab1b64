version: 1
id: E111
title: A real server, under load and on a warm cache
question: Does llama-server give one request the same bits under any conditions? Does ours?
method: >-
  Start each server on SmolLM2-135M-Instruct in Q8_0, and run the cases of `check --url`. Then repeat
  two of llama.cpp's own reports. For #7052, send one greedy prompt alone, then eight times at once,
  and then eight times with a head start for one, and count the different texts. For #28368, compare the top 20 log-probabilities of a new prompt with
  those that it gets after another prompt with the same first token, at four lengths.
limits:
  - >-
    One build of llama-server, on one CPU. Its kernels depend on both, and so do the sizes from which
    its replies differ.
  - >-
    The report of eight slots has five to eight texts among eight copies. Here, copies that start
    together may all agree, and differ only from the lone reply. The counts depend on when the
    requests arrive. A text changes only at a near-tie, so a shorter reply may show none.
  - Our server reuses one token only for the shortest of those prompts.

steps:
  servers:
    kind: servers
    workload: smollm2-q8_0/prose
    filters: {quick: [repeat, cache]}
    copies: 8
    tokens: 320
    servers:
      llama-server: ["{tool:llama-server}", -m, "{gguf}", --port, "{port}", -np, "8", -c, "8192"]
      samebits: ["{tool:samebits}", serve, --http, "{port}", --model, "{gguf}"]
  one-slot:
    kind: servers
    workload: smollm2-q8_0/prose
    filters: [repeat]
    copies: 1
    tokens: 1
    servers:
      llama-server: ["{tool:llama-server}", -m, "{gguf}", --port, "{port}", -np, "1", -c, "1024"]

claims:
  - says: llama-server repeats itself while it is left alone.
    source: ours
    step: servers
    rows: {server: llama-server, trial: server/repeat}
    expect: {outcome: pass}
  - says: One greedy prompt gives it more than one text, depending on what else is in its eight slots.
    source: "llama.cpp #7052"
    step: servers
    rows: {server: llama-server, trial: copies}
    expect: {texts_in_all: {at_least: 2}}
  - says: A warm cache moves its log-probabilities, with only the first token shared.
    source: "llama.cpp #28368"
    step: one-slot
    rows: {trial: first token shared}
    expect: {cached_tokens: 1, logprobs_moved_by: &moved {at_least: 1.0e-9}}
  - says: "`check --url` finds both faults."
    source: ours
    step: servers
    rows: {server: llama-server, trial: {full: [server/load, server/cache/prefix], quick: server/cache/prefix}}
    expect: {outcome: fail}
  - says: Our server passes every case.
    source: ours
    step: servers
    rows:
      server: samebits
      trial:
        quick: [server/repeat, server/cache/whole, server/cache/prefix]
        full: [server/repeat, server/history, server/stream, server/cache/whole, server/cache/prefix,
               server/lengths, server/load, server/chunks, server/seed]
    expect: {outcome: pass}

controls:
  - says: Our server gives those copies more than one text.
    step: servers
    rows: {server: samebits, trial: copies}
    expect: {texts_in_all: {at_least: 2}}
  - says: The earlier prompt moves our server's log-probabilities.
    step: servers
    rows: {server: samebits, trial: first token shared}
    expect: {logprobs_moved_by: *moved}
