/* A strict JSON reader (RFC 8259). Every accessor takes NULL, which stands for "absent". */
#ifndef JSON_H
#define JSON_H

#include "bytes.h"

typedef enum {
    JSON_NULL,
    JSON_FALSE,
    JSON_TRUE,
    JSON_NUMBER,
    JSON_STRING,
    JSON_ARRAY,
    JSON_OBJECT
} JsonType;

typedef struct Json {
    JsonType type;
    Bytes key;                /* if this is a member of an object */
    Bytes text;               /* a string's UTF-8, or a number as written; a NUL follows both */
    size_t count;             /* of an array's or object's children */
    const struct Json *first; /* child */
    const struct Json *next;  /* sibling */
} Json;

#define JSON_EACH(child, parent)                                                                   \
    for (const Json *child = json_first(parent); child; child = child->next)

/* NULL if the source is not JSON. */
const Json *json_parse(Arena *arena, Bytes source);

/* A member whose value is null counts as absent (§X3). Of two with one key, the last counts. */
const Json *json_get(const Json *object, const char *key);
const Json *json_first(const Json *parent);
bool json_is(const Json *value, JsonType type);
bool json_is_string(const Json *value, const char *expected);

/* NULL unless the value is a string with no NUL in it. */
const char *json_c_string(const Json *value);
/* False unless the value is written as plain digits, and fits. */
bool json_size(const Json *value, size_t *out);
/* False unless the value is a number within the range of f64. */
bool json_f64(const Json *value, double *out);

#endif
