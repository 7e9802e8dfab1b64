# Whole decodes on published models.
version: 2
models:
  smollm2-135m: {hub: HuggingFaceTB/SmolLM2-135M}
  smollm2-360m: {hub: HuggingFaceTB/SmolLM2-360M}
  qwen2.5-0.5b: {hub: Qwen/Qwen2.5-0.5B}
  gpt2-124m: {hub: openai-community/gpt2@607a30d783dfa663caf39e06633721c8d4cfcd7e}
  granite-1b: {hub: ibm-granite/granite-3.1-1b-a400m-instruct@0da7a48b0276d500ce5922fd2b33944091fc6c09}
  granite-4.0-350m: {hub: ibm-granite/granite-4.0-350m@bd8a1497065c0d6ba1ef19af6b0d2b14bacf71c2}
  smollm2-q8_0: {made: SmolLM2-135M-Instruct-Q8_0.gguf}
  smollm2-q4_k_m: {made: SmolLM2-135M-Instruct-Q4_K_M.gguf}

vectors:
  - name: smollm2-135m/normative
    why: CIS-2's normative vector.
    clauses: [13.1]
    decode: {model: smollm2-135m, prompt: Once upon a time, tokens: 16}
    published:
      ids: 6403 1980 253 655
      generated: 28 665 436 253 1838 8180 3365 14176 30 2306 4161 281 253 2066 2291 351
      witness: d82743059d1db929e710236fe4ec37f89e6f932524801345a006980f7c3cc9df
      argmax: 0b9c8f3ac90d0b9cd5f1719ac327dca1fc639fd87468305fccebbe3d56f67aff

  - name: smollm2-135m/{prompt}
    why: Real weights and real activations, on another kind of text than CIS-2's ASCII prose.
    clauses: [8, 7.4, 9.2, 9.3, 9.4]
    for:
      prompt:
        one-token: The
        digits: "12 * 34 ="
        code: "def add(a, b):\n"
        accents: Où est le café ?
        chinese: 你好，
        cyrillic: Привет
        emoji: "I ❤️"
        white-space: "\n\n\t  "
        repetition: no no no no no
    decode: {model: smollm2-135m, prompt: "{prompt.value}", tokens: 5}

  - name: smollm2-135m/after-end-of-text
    why: A prompt that ends a document, where attention is at its most peaked.
    clauses: [3.4, 9.3]
    decode: {model: smollm2-135m, ids: [504, 1112, 30, 0], tokens: 5}

  - name: smollm2-135m/paragraph
    why: A prompt longer than a panel of cached positions.
    clauses: [9.2, 9.4]
    decode:
      model: smollm2-135m
      prompt: >-
        The keeper of the lighthouse climbed the stairs each evening, wound the clockwork, trimmed
        the wick, and wrote the state of the weather in a book that nobody else would
      tokens: 4

  - name: smollm2-135m/long/generate-{tokens}
    why: A long decode, far past the 64 tokens that CIS-2 tried.
    clauses: [3.5, 7.3]
    opt_in: true
    for: {tokens: {128: "Die Geschichte beginnt", 512: "A proof that there are infinitely many primes:"}}
    decode: {model: smollm2-135m, prompt: "{tokens.value}", tokens: "{tokens}"}

  - name: smollm2-135m/long/published-{tokens}
    why: CIS-2's informative witnesses for the normative prompt, carried on.
    clauses: [13.1]
    opt_in: true
    for:
      tokens:
        256: 8824a22600faa57bcee3a00c8139f4ee3ddc4d1be3188ec1426aa596c3515cc2
        1024: d46c3208976dfeac0e02ef262c15a02c611fca32124c81b7bd3d077356e1471f
    decode: {model: smollm2-135m, prompt: Once upon a time, tokens: "{tokens}"}
    published:
      witness: "{tokens.value}"

  - name: smollm2-135m/long/prompt-300
    why: A prompt of several batches, with positions past 256.
    clauses: [7.3, X7]
    opt_in: true
    decode: {model: smollm2-135m, random_ids: 300, tokens: 4}

  - name: smollm2-360m/published
    why: CIS-2's vector for a second size, with 15 heads on 5.
    clauses: [13.1]
    opt_in: true
    decode: {model: smollm2-360m, prompt: Once upon a time, tokens: 16}
    published:
      witness: 3d159b94fd7a241fcc380bb6bc158cf03a6b4c13c03f46325c8a91d75c477dad
      argmax: 90681903ebafdc4f8d8141be882e19b95b7a2c0f0761f16fa213df196db794a8

  - name: qwen2.5-0.5b/published
    why: CIS-2's vector for a second family. This project has not yet run it, so it has only the published digests.
    clauses: [13.1]
    opt_in: true
    decode: {model: qwen2.5-0.5b, prompt: Once upon a time, tokens: 16}
    published:
      ids: 12522 5193 264 882
      witness: c9dff099d927a6dda91514c260c7207de7aca4b361291e57fae390a352392e62
      argmax: 9619177f959f63d175d9442e73a6063f31654b08ba4e38717e88bd2e39b0aff5

  - name: gpt2-124m/prose
    why: GPT-2's own weights, in f32.
    clauses: [X38, X9, X28, X30]
    opt_in: true
    decode: {model: gpt2-124m, prompt: Once upon a time, tokens: 8}

  - name: granite-1b/prose
    why: A trained mixture, which takes 8 of 32 experts in each of 24 layers.
    clauses: [X32, X31, X42]
    opt_in: true
    decode: {model: granite-1b, prompt: Once upon a time, tokens: 8}

  - name: granite-4.0-350m/prose
    why: A trained model of Granite's hybrid family, though all its layers have attention.
    clauses: [X60]
    opt_in: true
    decode: {model: granite-4.0-350m, prompt: Once upon a time, tokens: 8}

  - name: "{model}/prose"
    why: SmolLM2-135M-Instruct, as llama.cpp's converter and llama-quantize write it.
    clauses: [X36, X37]
    opt_in: true
    for: {model: [smollm2-q8_0, smollm2-q4_k_m]}
    decode: {model: "{model}", prompt: Once upon a time, tokens: 8}
