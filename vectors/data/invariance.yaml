# A decoder against its own first answer, so these have no expected values.
version: 2
models:
  # Large enough that engines bring in threads and batched kernels.
  wide: {tiny: {hidden: 128, intermediate: 192, layers: 1, heads: 4, kv_heads: 2, vocab: 256}}

vectors:
  - name: invariance/repeat/{model}
    why: The same request gives the same bits, at once and after other work.
    clauses: [12.4]
    for: {model: &models {gqa: 9, biases: 40, odd: 17, wide: 9, smollm2-135m: 6}}
    vary: repeat
    forward: {model: "{model}", random_ids: "{model.value}"}

  - name: invariance/{what}/{model}
    why: "{what.value}"
    clauses: [X7]
    for:
      what:
        threads: One, two, three and seven threads give the same bits.
        chunks: One by one, in twos, in threes and all at once give the same bits.
        batch: Four sequences of different lengths give the bits that each gives alone.
      model: *models
    vary: "{what}"
    forward: {model: "{model}", random_ids: "{model.value}"}
