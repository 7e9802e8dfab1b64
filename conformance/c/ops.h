/* The `op` request (protocol.md). */
#ifndef OPS_H
#define OPS_H

#include "request.h"

typedef struct {
    float *at;
    size_t count;
} Floats;

/* The name of each op in turn, and then NULL. */
const char *op_name(size_t index);

Floats run_op(Request request);

#endif
