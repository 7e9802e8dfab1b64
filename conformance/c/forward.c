#include "forward.h"

#include <string.h>

#include "fail.h"

void check_tokens(const Model *model, Tokens tokens) {
    size_t vocab = model->config.vocab;
    if (tokens.count == 0) refuse("the request has no tokens");
    for (size_t i = 0; i < tokens.count; i++) {
        if (tokens.ids[i] >= vocab)
            refuse("token id %zu is outside the vocabulary; ids go from 0 to %zu", tokens.ids[i],
                   vocab - 1);
    }
}

/* dump.md: how many values a stage has when attention sees this many positions. */
static size_t stage_size(const Config *c, Stage stage, size_t positions) {
    switch (stage) {
    case K_PROJ:
    case V_PROJ:
    case K_ROPE:
        return c->kv_dim;
    case SCORES:
    case PROBS:
        return saturating_mul(c->heads, positions);
    case GATE_PROJ:
    case UP_PROJ:
    case MLP_ACT:
        return c->intermediate;
    case LOGITS:
        return c->vocab;
    default:
        return c->hidden;
    }
}

Sequence *sequence_new(Arena *arena, const Model *model, size_t positions) {
    const Config *c = &model->config;
    if (positions > c->context)
        refuse("the request needs %zu positions, and the context has %zu", positions, c->context);

    Sequence *s = NEW(arena, Sequence, 1);
    s->model = model;
    s->keys = NEW(arena, float *, c->layers);
    s->values = NEW(arena, float *, c->layers);
    for (size_t n = 0; n < c->layers; n++) {
        s->keys[n] = NEW(arena, float, saturating_mul(positions, c->kv_dim));
        s->values[n] = NEW(arena, float, saturating_mul(positions, c->kv_dim));
    }
    s->rotation = NEW(arena, float, c->head_dim);
    for (Stage stage = EMBED; stage < STAGE_COUNT; stage++)
        s->stage[stage] = NEW(arena, float, stage_size(c, stage, positions));
    return s;
}

static void record(const Sequence *s, Dump dump, size_t layer, Stage first, Stage last) {
    for (Stage stage = first; stage <= last; stage++) {
        size_t count = stage_size(&s->model->config, stage, s->position + 1);
        dump_write(dump, s->position, layer, stage, s->stage[stage], count);
    }
}

/* §9.2 to §9.4 in layer `n`, over the cached positions and this one. */
static void attend(Sequence *s, size_t n) {
    const Config *c = &s->model->config;
    float **stage = s->stage;
    size_t seen = s->position + 1;

    memcpy(s->keys[n] + s->position * c->kv_dim, stage[K_ROPE], c->kv_dim * sizeof(float));
    memcpy(s->values[n] + s->position * c->kv_dim, stage[V_PROJ], c->kv_dim * sizeof(float));

    for (size_t h = 0; h < c->heads; h++) {
        size_t kv_head = h / (c->heads / c->kv_heads); /* §9.1 */
        HeadRows keys = {s->keys[n] + kv_head * c->head_dim, seen, c->head_dim, c->kv_dim};
        HeadRows values = {s->values[n] + kv_head * c->head_dim, seen, c->head_dim, c->kv_dim};
        float *scores = stage[SCORES] + h * seen, *probs = stage[PROBS] + h * seen;

        attention_scores(scores, stage[Q_ROPE] + h * c->head_dim, keys);
        softmax(probs, scores, seen);
        value_mix(stage[ATTN_OUT] + h * c->head_dim, probs, values);
    }
}

/* §8 and §9: from `x` to `resid_attn`. */
static void attention_block(Sequence *s, size_t n, const float *x) {
    const Config *c = &s->model->config;
    const Layer *layer = &s->model->layers[n];
    float **stage = s->stage;

    rmsnorm(stage[LN1], x, layer->input_gain, c->hidden, c->eps);
    matvec(stage[Q_PROJ], layer->q, stage[LN1], layer->q_bias, c->hidden, c->hidden);
    matvec(stage[K_PROJ], layer->k, stage[LN1], layer->k_bias, c->kv_dim, c->hidden);
    matvec(stage[V_PROJ], layer->v, stage[LN1], layer->v_bias, c->kv_dim, c->hidden);
    rope_rotate(stage[Q_ROPE], stage[Q_PROJ], c->hidden, s->rotation, c->head_dim);
    rope_rotate(stage[K_ROPE], stage[K_PROJ], c->kv_dim, s->rotation, c->head_dim);
    attend(s, n);
    matvec(stage[O_PROJ], layer->o, stage[ATTN_OUT], NULL, c->hidden, c->hidden);
    add(stage[RESID_ATTN], x, stage[O_PROJ], c->hidden);
}

/* §8 and §10: from `resid_attn` to `resid_mlp`. */
static void feed_forward_block(Sequence *s, size_t n) {
    const Config *c = &s->model->config;
    const Layer *layer = &s->model->layers[n];
    float **stage = s->stage;

    rmsnorm(stage[LN2], stage[RESID_ATTN], layer->post_attention_gain, c->hidden, c->eps);
    matvec(stage[GATE_PROJ], layer->gate, stage[LN2], NULL, c->intermediate, c->hidden);
    matvec(stage[UP_PROJ], layer->up, stage[LN2], NULL, c->intermediate, c->hidden);
    swiglu(stage[MLP_ACT], stage[GATE_PROJ], stage[UP_PROJ], c->intermediate);
    matvec(stage[DOWN_PROJ], layer->down, stage[MLP_ACT], NULL, c->hidden, c->intermediate);
    add(stage[RESID_MLP], stage[RESID_ATTN], stage[DOWN_PROJ], c->hidden);
}

void forward(Sequence *s, size_t token, bool need_logits, Dump dump) {
    const Model *model = s->model;
    const Config *c = &model->config;
    float **stage = s->stage;

    rope_table(s->rotation, model->inv_freq, c->head_dim, s->position);
    widen_all(stage[EMBED], model->embeddings + token * c->hidden, c->hidden);
    record(s, dump, 0, EMBED, EMBED);

    const float *x = stage[EMBED];
    for (size_t n = 0; n < c->layers; n++) {
        attention_block(s, n, x);
        feed_forward_block(s, n);
        record(s, dump, n, LN1, RESID_MLP);
        x = stage[RESID_MLP];
    }

    /* §11.1 */
    rmsnorm(stage[FINAL_NORM], x, model->final_gain, c->hidden, c->eps);
    if (need_logits || (dump.stages & ONLY(LOGITS)))
        matvec(stage[LOGITS], model->head, stage[FINAL_NORM], NULL, c->vocab, c->hidden);
    record(s, dump, 0, FINAL_NORM, LOGITS);
    s->position++;
}
