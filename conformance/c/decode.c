#include "decode.h"

#include "fail.h"
#include "pinned.h"

/* §X2: every NaN hashes alike. */
static void hash_floats(Sha256 *hash, const float *x, size_t n) {
    for (size_t i = 0; i < n; i++)
        sha256_add_u32(hash, sb_is_nan(x[i]) ? SB_CANONICAL_NAN : sb_to_bits(x[i]));
}

static void hash_tokens(Sha256 *hash, Tokens tokens) {
    for (size_t i = 0; i < tokens.count; i++) sha256_add_u32(hash, (uint32_t)tokens.ids[i]);
}

static void hash_words(Sha256 *hash, const uint32_t *words, size_t count) {
    for (size_t i = 0; i < count; i++) sha256_add_u32(hash, words[i]);
}

/* §6.6 */
static Digest table_digest(void) {
    Sha256 hash = sha256_start();
    hash_words(&hash, (uint32_t[]){SB_LOG2E, SB_C1, SB_C2}, 3);
    hash_words(&hash, SB_EXP_P, COUNT_OF(SB_EXP_P));
    hash_words(&hash, (uint32_t[]){(uint32_t)SB_H, (uint32_t)(SB_H >> 32)}, 2);
    hash_words(&hash, (uint32_t[]){SB_S0, SB_S1, SB_S2, SB_K0, SB_K1, SB_K2}, 6);
    hash_words(&hash, (uint32_t[]){SB_SQRTHF, SB_Q1, SB_Q2}, 3);
    hash_words(&hash, SB_LOG_P, COUNT_OF(SB_LOG_P));
    return sha256_finish(&hash);
}

/* §7.2 */
static Digest inv_freq_table_digest(const Model *model) {
    Sha256 hash = sha256_start();
    hash_floats(&hash, model->inv_freq, model->config.head_dim / 2);
    return sha256_finish(&hash);
}

/* §12.1, items 1 to 3. */
static void begin_witness(Sha256 *hash, const Model *model, Tokens prompt) {
    Digest parts[] = {
        sha256_of(model->weights_file), sha256_of(model->tokenizer_file),
        sha256_of(model->config_file),  table_digest(),
        inv_freq_table_digest(model),
    };
    for (size_t i = 0; i < COUNT_OF(parts); i++)
        sha256_add(hash, parts[i].bytes, sizeof parts[i].bytes);
    hash_tokens(hash, prompt);
}

/* §11.2, §X2 */
static size_t choose_token(const float *logits, size_t vocab, size_t step) {
    for (size_t i = 0; i < vocab; i++) {
        if (sb_is_nan(logits[i])) refuse("logit %zu of step %zu is NaN", i, step);
    }
    return argmax(logits, vocab);
}

/* §3.4 */
Tokens decode(Arena *arena, const Model *model, Tokens prompt, size_t steps, Dump dump,
              Digest *witness) {
    const Config *c = &model->config;
    check_tokens(model, prompt);
    if (steps == 0) refuse("a decode generates at least one token");
    if (steps > SIZE_MAX - prompt.count) refuse("%zu tokens do not fit the context", steps);
    Sequence *sequence = sequence_new(arena, model, prompt.count + steps - 1);
    const float *logits = sequence->stage[LOGITS];
    Tokens generated = {NEW(arena, size_t, steps), steps};

    Sha256 hash = sha256_start();
    if (witness) begin_witness(&hash, model, prompt);

    for (size_t i = 0; i < prompt.count; i++)
        forward(sequence, prompt.ids[i], i + 1 == prompt.count, dump);
    for (size_t step = 0; step < steps; step++) {
        size_t token = generated.ids[step] = choose_token(logits, c->vocab, step);
        if (witness) { /* §12.1, item 4 */
            hash_floats(&hash, logits, c->vocab);
            sha256_add_u32(&hash, (uint32_t)token);
        }
        if (step + 1 < steps) forward(sequence, token, true, dump);
    }
    if (witness) *witness = sha256_finish(&hash);
    return generated;
}

/* §12.2 */
Digest argmax_digest(Tokens prompt, Tokens generated) {
    Sha256 hash = sha256_start();
    hash_tokens(&hash, prompt);
    hash_tokens(&hash, generated);
    return sha256_finish(&hash);
}
