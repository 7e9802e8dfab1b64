#include "config.h"

#include "fail.h"
#include "json.h"

static size_t read_size(const Json *object, const char *key) {
    const Json *value = json_get(object, key);
    size_t size;
    if (!value) refuse("config.json has no %s", key);
    if (!json_size(value, &size) || size == 0)
        refuse("config.json: %s must be a positive integer", key);
    return size;
}

static double read_number(const Json *object, const char *key, double if_absent) {
    const Json *value = json_get(object, key);
    double number = if_absent;
    if (value && !json_f64(value, &number))
        refuse("config.json: %s must be a number that fits an f64", key);
    return number;
}

/* Every flag that the spec names is false if absent. */
static bool read_flag(const Json *object, const char *key) {
    const Json *value = json_get(object, key);
    if (value && !json_is(value, JSON_TRUE) && !json_is(value, JSON_FALSE))
        refuse("config.json: %s must be true or false", key);
    return json_is(value, JSON_TRUE);
}

static void allow_only(bool allowed, const char *key) {
    if (!allowed) refuse("config.json: %s asks for maths that the spec does not have", key);
}

static void allow_only_string(const Json *object, const char *key, const char *allowed) {
    const Json *value = json_get(object, key);
    allow_only(!value || json_is_string(value, allowed), key);
}

static void allow_only_number(const Json *object, const char *key, double allowed) {
    allow_only(read_number(object, key, allowed) == allowed, key);
}

static bool is_default_scaling(const Json *scaling) {
    size_t present = 0;
    JSON_EACH(member, scaling) present += !json_is(member, JSON_NULL);
    return present == 1 && json_is_string(json_get(scaling, "rope_type"), "default");
}

/* The table of §X4. */
static void refuse_other_maths(const Json *root, const Json *rope, size_t head_dim) {
    static const char *const must_be_false[] = {"mlp_bias", "use_sliding_window",
                                                "rope_interleaved"};
    const Json *layer_types = json_get(root, "layer_types");
    const Json *scaling = json_get(root, "rope_scaling");

    allow_only_string(root, "hidden_act", "silu");
    allow_only_number(root, "head_dim", (double)head_dim);
    for (size_t i = 0; i < COUNT_OF(must_be_false); i++)
        allow_only(!read_flag(root, must_be_false[i]), must_be_false[i]);
    allow_only(!layer_types || json_is(layer_types, JSON_ARRAY), "layer_types");
    JSON_EACH(type, layer_types) allow_only(json_is_string(type, "full_attention"), "layer_types");
    allow_only_number(root, "partial_rotary_factor", 1.0);
    allow_only_number(rope, "partial_rotary_factor", 1.0);
    allow_only_string(rope, "rope_type", "default");
    allow_only_string(rope, "type", "default");
    allow_only(!scaling || is_default_scaling(scaling), "rope_scaling");
    allow_only(!json_get(root, "quantization_config"), "quantization_config");
}

Config config_parse(Arena *arena, Bytes file) {
    const Json *root = json_parse(arena, file);
    if (!json_is(root, JSON_OBJECT)) refuse("config.json is not a JSON object");
    const Json *type = json_get(root, "model_type");
    bool qwen2 = json_is_string(type, "qwen2");
    if (!qwen2 && !json_is_string(type, "llama"))
        refuse("config.json: model_type must be llama or qwen2");
    const Json *rope = json_get(root, "rope_parameters");
    if (rope && !json_is(rope, JSON_OBJECT))
        refuse("config.json: rope_parameters must be an object");

    Config c;
    c.hidden = read_size(root, "hidden_size");
    c.intermediate = read_size(root, "intermediate_size");
    c.layers = read_size(root, "num_hidden_layers");
    c.heads = read_size(root, "num_attention_heads");
    c.kv_heads =
        json_get(root, "num_key_value_heads") ? read_size(root, "num_key_value_heads") : c.heads;
    c.vocab = read_size(root, "vocab_size");
    c.context = read_size(root, "max_position_embeddings");
    c.eps = (float)read_number(root, "rms_norm_eps", 1e-6); /* §2.3 */
    c.theta = (float)read_number(json_get(rope, "rope_theta") ? rope : root, "rope_theta", 10000.0);
    c.qkv_bias = qwen2 || read_flag(root, "attention_bias");
    c.tied = read_flag(root, "tie_word_embeddings");
    c.head_dim = c.hidden / c.heads;
    c.kv_dim = c.kv_heads * c.head_dim;

    if (c.hidden % c.heads != 0)
        refuse("%zu heads do not divide hidden size %zu", c.heads, c.hidden);
    if (c.head_dim % 2 != 0) refuse("the head size, %zu, is odd", c.head_dim);
    if (c.heads % c.kv_heads != 0)
        refuse("%zu KV heads do not divide %zu heads", c.kv_heads, c.heads);
    if (c.vocab > UINT32_MAX) refuse("config.json: vocab_size does not fit the u32 ids of §12.1");
    if (c.eps < 0.0f) refuse("config.json: rms_norm_eps is negative");
    if (c.theta <= 0.0f) refuse("config.json: rope_theta is not positive");
    refuse_other_maths(root, rope, c.head_dim);
    return c;
}
