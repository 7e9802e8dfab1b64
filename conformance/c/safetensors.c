#include "safetensors.h"

#include <stdlib.h>

#include "fail.h"

_Static_assert(sizeof(Bf16) == 2 && _Alignof(Bf16) == 1, "tensors are read in place");

static Tensor parse_entry(const Json *entry) {
    Tensor tensor = {.entry = entry};
    const Json *offsets = json_get(entry, "data_offsets");
    bool valid = json_is(json_get(entry, "dtype"), JSON_STRING) &&
                 json_is(json_get(entry, "shape"), JSON_ARRAY) && json_is(offsets, JSON_ARRAY) &&
                 offsets->count == 2 && json_size(offsets->first, &tensor.start) &&
                 json_size(offsets->first->next, &tensor.end) && tensor.start <= tensor.end;
    if (!valid) refuse("model.safetensors: the entry of %s is malformed", entry->key.data);
    return tensor;
}

static int by_offsets(const void *left, const void *right) {
    const Tensor *a = left, *b = right;
    if (a->start != b->start) return a->start < b->start ? -1 : 1;
    return (a->end > b->end) - (a->end < b->end);
}

/* The tensors must lie end to end over the whole of the data, which also puts each in bounds. */
static void check_layout(Safetensors *file) {
    qsort(file->tensors, file->count, sizeof(Tensor), by_offsets);
    size_t end = 0;
    for (size_t i = 0; i < file->count; i++) {
        const Tensor *tensor = &file->tensors[i];
        if (tensor->start != end)
            refuse("model.safetensors has a gap or an overlap before %s", tensor->entry->key.data);
        end = tensor->end;
    }
    if (end != file->data.size)
        refuse("model.safetensors has %zu bytes of data, but its tensors need %zu", file->data.size,
               end);
}

Safetensors safetensors_parse(Arena *arena, Bytes bytes) {
    if (bytes.size < 8) refuse("model.safetensors is cut short");
    uint64_t header_size = 0;
    for (int i = 0; i < 8; i++) header_size |= (uint64_t)bytes.data[i] << (8 * i);
    if (header_size > bytes.size - 8) refuse("model.safetensors is cut short in its header");
    const Json *header = json_parse(arena, bytes_slice(bytes, 8, 8 + header_size));
    if (!json_is(header, JSON_OBJECT)) refuse("model.safetensors: the header is not a JSON object");

    Safetensors file = {NEW(arena, Tensor, header->count), 0,
                        bytes_slice(bytes, 8 + header_size, bytes.size)};
    JSON_EACH(entry, header) {
        if (bytes_compare(entry->key, bytes_of("__metadata__")) != 0)
            file.tensors[file.count++] = parse_entry(entry);
    }
    check_layout(&file);
    return file;
}

static Tensor *find(const Safetensors *file, const char *name) {
    for (size_t i = 0; i < file->count; i++) {
        if (bytes_compare(file->tensors[i].entry->key, bytes_of(name)) == 0)
            return &file->tensors[i];
    }
    return NULL;
}

bool safetensors_has(const Safetensors *file, const char *name) { return find(file, name) != NULL; }

static bool is_shape(const Json *found, const size_t *shape, size_t rank) {
    if (found->count != rank) return false;
    JSON_EACH(dimension, found) {
        size_t size;
        if (!json_size(dimension, &size) || size != *shape++) return false;
    }
    return true;
}

const Bf16 *safetensors_take(Safetensors *file, const char *name, const size_t *shape,
                             size_t rank) {
    Tensor *tensor = find(file, name);
    if (!tensor) refuse("tensor %s is missing", name);
    if (!json_is_string(json_get(tensor->entry, "dtype"), "BF16"))
        refuse("tensor %s is not BF16", name);
    if (!is_shape(json_get(tensor->entry, "shape"), shape, rank))
        refuse("tensor %s does not have the shape that the config gives it", name);
    size_t size = sizeof(Bf16);
    for (size_t i = 0; i < rank; i++) size = saturating_mul(size, shape[i]);
    if (size != tensor->end - tensor->start)
        refuse("the offsets of tensor %s do not fit its shape", name);
    tensor->taken = true;
    return (const Bf16 *)(file->data.data + tensor->start);
}
