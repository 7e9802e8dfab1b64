/* One request of the protocol, and its arguments. One that is missing or ill-typed is an error. */
#ifndef REQUEST_H
#define REQUEST_H

#include "json.h"

typedef struct {
    Arena *arena; /* cleared after the reply */
    const Json *json;
} Request;

const Json *list_arg(const Json *object, const char *key);
const char *string_arg(const Json *object, const char *key);
size_t integer_arg(const Json *object, const char *key);
/* An item of a list; `key` names the list in the message. */
size_t integer_item(const Json *item, const char *key);

#endif
