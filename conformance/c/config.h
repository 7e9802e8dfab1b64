/* config.json: what it means (§X3), and when it is refused (§X4). */
#ifndef CONFIG_H
#define CONFIG_H

#include "bytes.h"

typedef struct {
    size_t hidden, intermediate, layers, heads, kv_heads, head_dim, kv_dim, vocab, context;
    float eps, theta;
    bool qkv_bias, tied;
} Config;

Config config_parse(Arena *arena, Bytes file);

#endif
