//! The probes of the ops that Llama has.

use super::sheet::{HEAD, MARKS, READINGS, Sheet};

/// The dimension of a head that RoPE turns least.
const STILL: usize = HEAD / 2 - 1;
/// The length of the sum whose order `Probe::Sums` shows, and the size of its usual term.
pub const SUMMED: (usize, f32) = (256, 1.0 / (1 << 24) as f32);

/// Half the readings pass through each norm. They come back as small as they went in, so the final
/// norm does not undo what these did.
pub(super) fn inner_norms(it: &mut Sheet) {
    it.embed_at_sizes(MARKS, &[-9, -8, -7, -5]);
    it.random_gain("input_layernorm");
    it.random_gain("post_attention_layernorm");
    for reading in 0..READINGS {
        if reading < READINGS / 2 {
            it.set("v", reading, MARKS + reading, 1.0);
            it.set("o", reading, reading, 1.0 / 128.0);
        } else {
            it.set("gate", reading, 2 * MARKS + reading, 1.0);
            it.set("up", reading, 3 * MARKS + reading, 1.0);
            it.set("down", reading, reading, 1.0 / 128.0);
        }
    }
}

/// Each token puts the gates near one value, so that the small results keep their precision.
pub(super) fn activation(it: &mut Sheet) {
    // The middle gate, the step between gates, and an `up` that brings the result near 1.
    let rungs: [(f32, f32, f32); 10] = [
        (-3.0, 1.0 / 64.0, 8.0),
        (-2.0, 1.0 / 32.0, 4.0),
        (-1.0, 1.0 / 32.0, 4.0),
        (0.0, 1.0 / 16.0, 4.0),
        (1.0, 1.0 / 32.0, 1.0),
        (2.0, 1.0 / 16.0, 0.5),
        (4.0, 1.0 / 8.0, 0.25),
        (8.0, 1.0 / 4.0, 0.125),
        (16.0, 1.0 / 2.0, 0.0625),
        (0.0, 16.0, 1.0 / 64.0),
    ];
    for (token, (middle, step, up)) in (1..).zip(rungs) {
        // One channel of 16 in 256 comes through a norm as it is.
        it.set("embed_tokens", token, MARKS + token, 16.0);
        for reading in 0..READINGS {
            let gate = middle + step * (reading as f32 - 9.0);
            it.set("gate", reading, MARKS + token, gate / 16.0);
            it.set("up", reading, MARKS + token, up / 16.0);
            it.set("down", reading, reading, 1.0);
        }
    }
}

/// Every score is 0, so a reading is the share that one token has of the positions that are seen.
pub(super) fn mask(it: &mut Sheet) {
    it.mark_tokens();
    it.show_weights(MARKS + 1, 0, 8.0);
}

/// The last token of a chunk sees all of it anyway. So a second layer gathers what the others saw.
pub(super) fn causal(it: &mut Sheet) {
    it.mark_tokens();
    it.show_weights(MARKS + 1, 2 * MARKS, 1.0);
    (it.layers, it.layer) = (2, 1);
    it.show_weights(2 * MARKS, 0, 8.0);
}

/// The keys of the first tokens are a ladder, and the readings are their weights. Three more tokens
/// have ever larger queries, and four give themselves scores of ±128 and ±32,768.
pub(super) fn scores(it: &mut Sheet) {
    it.mark_tokens();
    it.show_weights(MARKS + 1, 0, 4.0);
    for token in 1..=READINGS {
        it.set("q", STILL, MARKS + token, 2.0);
        it.set("k", STILL, MARKS + token, (token as f32 - 3.0) / 2.0);
    }
    for (token, q, k) in [
        (20, 1.0, 0.0),
        (21, 4.0, 0.0),
        (22, 16.0, 0.0),
        (23, 32.0, 32.0),
        (24, 32.0, -32.0),
        (25, 512.0, 512.0),
        (26, 512.0, -512.0),
    ] {
        it.set("q", STILL, MARKS + token, q);
        it.set("k", STILL, MARKS + token, k);
    }
    (23..=26).for_each(|token| it.set("v", token - 20, MARKS + token, 0.25));
}

/// Each head has two readings: which KV head's values it reads, and which one's keys.
pub(super) fn heads(it: &mut Sheet) {
    it.mark_tokens();
    for (kv_head, sign) in [(0, 1.0), (1, -1.0)] {
        it.constant("v", kv_head * HEAD, sign / 2.0 + 1.0);
        it.set("v", kv_head * HEAD + 1, MARKS + 1, 1.0);
        it.set("k", kv_head * HEAD + STILL, MARKS + 1, 2.0 * sign);
    }
    for head in 0..it.heads() {
        it.constant("q", head * HEAD + STILL, 1.0 + head as f32 / 4.0);
        (0..2).for_each(|part| it.set("o", 2 * head + part, head * HEAD + part, 1.0));
    }
}

/// Each head listens to one pair of dimensions, so its scores are the cosine of that pair's angle.
/// The readings are its weights for the tokens 1 to 5. Token 0 only fills positions, and scores low.
pub(super) fn rope(it: &mut Sheet, pairs: [usize; 4]) {
    it.mark_tokens();
    it.constant("k", STILL, -16.0);
    for token in 1..=5 {
        it.set("k", STILL, MARKS + token, 16.0);
        it.set("v", token, MARKS + token, 1.0);
    }
    for (head, pair) in pairs.into_iter().enumerate() {
        it.constant("q", head * HEAD + STILL, 4.0);
        it.constant("q", head * HEAD + pair, 3.0);
        // The key is an eighth of a turn ahead, so that the direction shows.
        [pair, pair + HEAD / 2].into_iter().for_each(|row| it.constant("k", row, 4.0));
    }
    for reading in 0..READINGS {
        it.set("o", reading, reading / 5 * HEAD + reading % 5 + 1, 4.0);
    }
}

/// As for RoPE, but some queries and keys are biases, and so is a part of each value.
pub(super) fn biases(it: &mut Sheet) {
    let pairs = [0, 2, 4, 6];
    rope(it, pairs);
    it.config["model_type"] = "qwen2".into();
    for head in [0, 2] {
        it.constant("q", head * HEAD + pairs[head], 0.0);
        it.put("q_proj.bias".into(), head * HEAD + pairs[head], &[3.0]);
    }
    for pair in [pairs[1], pairs[2]] {
        it.constant("k", pair, 0.0);
        it.put("k_proj.bias".into(), pair, &[4.0]);
    }
    it.put("v_proj.bias".into(), 1, &[0.25, -0.125, 0.125, -0.25, 0.0625]);
}

/// The row of the head in which two terms of the sum are huge, and cancel.
pub fn row_of_pair(first: usize, second: usize) -> usize {
    second * (second - 1) / 2 + first
}

/// The head is tied, and has a row for each pair of terms. The last token is all ones, once normed.
/// Both sizes of term are at the ends of f16's range.
pub(super) fn sums(it: &mut Sheet) {
    let (terms, small) = SUMMED;
    (it.vocab, it.config["tie_word_embeddings"]) = (terms * terms / 2, true.into());
    it.put("embed_tokens.weight".into(), 0, &vec![small; (it.vocab - 1) * terms]);
    it.put("embed_tokens.weight".into(), (it.vocab - 1) * terms, &vec![16.0; terms]);
    let name = "embed_tokens.weight";
    for (first, second) in
        (1..terms).flat_map(|second| (0..second).map(move |first| (first, second)))
    {
        let row = row_of_pair(first, second) * terms;
        it.put(name.into(), row + first, &[32768.0]);
        it.put(name.into(), row + second, &[-32768.0]);
    }
}
