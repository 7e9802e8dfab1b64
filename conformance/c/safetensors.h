/* The safetensors container (§2.5). Anything amiss is refused (§X4). */
#ifndef SAFETENSORS_H
#define SAFETENSORS_H

#include "json.h"
#include "kernels.h"

typedef struct {
    const Json *entry; /* in the header; its key is the tensor's name */
    size_t start, end;
    bool taken;
} Tensor;

typedef struct {
    Tensor *tensors;
    size_t count;
    Bytes data;
} Safetensors;

Safetensors safetensors_parse(Arena *arena, Bytes file);
bool safetensors_has(const Safetensors *file, const char *name);
/* The elements of a BF16 tensor that must be there, with this shape. */
const Bf16 *safetensors_take(Safetensors *file, const char *name, const size_t *shape, size_t rank);

#endif
