#include "request.h"

#include "fail.h"

const Json *list_arg(const Json *object, const char *key) {
    const Json *list = json_get(object, key);
    if (!json_is(list, JSON_ARRAY)) fail("%s must be a list", key);
    return list;
}

const char *string_arg(const Json *object, const char *key) {
    const char *text = json_c_string(json_get(object, key));
    if (!text) fail("%s must be a string", key);
    return text;
}

size_t integer_item(const Json *item, const char *key) {
    size_t value;
    if (!json_size(item, &value)) fail("expected an unsigned integer in %s", key);
    return value;
}

size_t integer_arg(const Json *object, const char *key) {
    return integer_item(json_get(object, key), key);
}
