#include "model.h"

#include <stdio.h>

#include "fail.h"
#include "safetensors.h"

typedef struct {
    Arena *arena;
    Safetensors file;
    char prefix[48]; /* goes before each name */
} Loader;

static const Bf16 *take(Loader *loader, const char *name, const size_t *shape, size_t rank) {
    char full_name[128];
    snprintf(full_name, sizeof full_name, "%s%s", loader->prefix, name);
    return safetensors_take(&loader->file, full_name, shape, rank);
}

static const Bf16 *matrix(Loader *loader, const char *name, size_t rows, size_t columns) {
    return take(loader, name, (size_t[]){rows, columns}, 2);
}

static const float *vector(Loader *loader, const char *name, size_t n) {
    const Bf16 *stored = take(loader, name, &n, 1);
    float *widened = NEW(loader->arena, float, n);
    widen_all(widened, stored, n);
    return widened;
}

/* §2.5 */
static Layer load_layer(Loader *loader, const Config *c, size_t n) {
    snprintf(loader->prefix, sizeof loader->prefix, "model.layers.%zu.", n);
    Layer layer = {0};
    layer.input_gain = vector(loader, "input_layernorm.weight", c->hidden);
    layer.q = matrix(loader, "self_attn.q_proj.weight", c->hidden, c->hidden);
    layer.k = matrix(loader, "self_attn.k_proj.weight", c->kv_dim, c->hidden);
    layer.v = matrix(loader, "self_attn.v_proj.weight", c->kv_dim, c->hidden);
    if (c->qkv_bias) {
        layer.q_bias = vector(loader, "self_attn.q_proj.bias", c->hidden);
        layer.k_bias = vector(loader, "self_attn.k_proj.bias", c->kv_dim);
        layer.v_bias = vector(loader, "self_attn.v_proj.bias", c->kv_dim);
    }
    layer.o = matrix(loader, "self_attn.o_proj.weight", c->hidden, c->hidden);
    layer.post_attention_gain = vector(loader, "post_attention_layernorm.weight", c->hidden);
    layer.gate = matrix(loader, "mlp.gate_proj.weight", c->intermediate, c->hidden);
    layer.up = matrix(loader, "mlp.up_proj.weight", c->intermediate, c->hidden);
    layer.down = matrix(loader, "mlp.down_proj.weight", c->hidden, c->intermediate);
    return layer;
}

/* §X4, with the one exception of §X3. */
static void refuse_other_tensors(const Safetensors *file) {
    for (size_t i = 0; i < file->count; i++) {
        Bytes name = file->tensors[i].entry->key;
        if (!file->tensors[i].taken && !bytes_end_with(name, bytes_of("rotary_emb.inv_freq")))
            refuse("tensor %s is not part of this model", name.data);
    }
}

const Model *model_load(Arena *arena, const char *folder) {
    Model *model = NEW(arena, Model, 1);
    const Config *c = &model->config;
    model->config_file = read_file(arena, folder, "config.json");
    model->config = config_parse(arena, model->config_file);
    model->weights_file = read_file(arena, folder, "model.safetensors");
    model->tokenizer_file = read_optional_file(arena, folder, "tokenizer.json"); /* §X3 */

    Loader loader = {arena, safetensors_parse(arena, model->weights_file), ""};
    model->embeddings = matrix(&loader, "model.embed_tokens.weight", c->vocab, c->hidden);
    model->final_gain = vector(&loader, "model.norm.weight", c->hidden);
    bool own_head = !c->tied || safetensors_has(&loader.file, "lm_head.weight"); /* §X3 */
    model->head =
        own_head ? matrix(&loader, "lm_head.weight", c->vocab, c->hidden) : model->embeddings;

    /* Checked before allocating, so that an absurd count is a refusal and not a lack of memory. */
    if (c->layers > loader.file.count)
        refuse("there are too few tensors for %zu layers", c->layers);
    Layer *layers = NEW(arena, Layer, c->layers);
    for (size_t n = 0; n < c->layers; n++) layers[n] = load_layer(&loader, c, n);
    model->layers = layers;
    refuse_other_tensors(&loader.file);

    float *inv_freq = NEW(arena, float, c->head_dim / 2);
    rope_frequencies(inv_freq, c->head_dim, c->theta);
    model->inv_freq = inv_freq;
    return model;
}
