#include "tokenizer.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "fail.h"
#include "json.h"
#include "merges.h"
#include "words.h"

#define NO_TOKEN SIZE_MAX

typedef struct {
    Bytes text;
    size_t id;
} Entry;

typedef struct {
    Entry *list;
    size_t count;
} Entries;

struct Tokenizer {
    Entries added;
    size_t id_of_byte[256]; /* or NO_TOKEN (§3.1.5) */
    Merges merges;
};

/* Whether a setting is absent, false or the empty string. */
static bool is_off(const Json *object, const char *key) {
    const Json *value = json_get(object, key);
    return !value || json_is(value, JSON_FALSE) || json_is_string(value, "");
}

static bool has_type(const Json *object, const char *type) {
    return json_is_string(json_get(object, "type"), type);
}

static bool splits_digits_then_words(const Json *pre_tokenizer) {
    const Json *steps = json_get(pre_tokenizer, "pretokenizers");
    if (!has_type(pre_tokenizer, "Sequence") || !json_is(steps, JSON_ARRAY) || steps->count != 2)
        return false;
    const Json *digits = steps->first, *words = digits->next;
    return has_type(digits, "Digits") && !is_off(digits, "individual_digits") &&
           has_type(words, "ByteLevel") && is_off(words, "add_prefix_space") &&
           !json_is(json_get(words, "use_regex"), JSON_FALSE);
}

/* §3.1 spells out one pipeline and leaves the rest to the library, so the rest are declined. */
static void decline_other_pipelines(const Json *root) {
    static const char *const model_options[] = {
        "dropout",       "unk_token",     "continuing_subword_prefix", "end_of_word_suffix",
        "byte_fallback", "ignore_merges",
    };
    const Json *model = json_get(root, "model"), *added = json_get(root, "added_tokens");

    if (json_get(root, "normalizer")) decline("the tokenizer has a normalizer");
    if (!splits_digits_then_words(json_get(root, "pre_tokenizer")))
        decline("the pre-tokenizer is not that of §3.1");
    if (json_get(model, "type") && !has_type(model, "BPE")) decline("the tokenizer is not BPE");
    for (size_t i = 0; i < COUNT_OF(model_options); i++) {
        if (!is_off(model, model_options[i])) decline("the tokenizer sets %s", model_options[i]);
    }
    JSON_EACH(token, added) {
        if (!is_off(token, "single_word") || !is_off(token, "lstrip") || !is_off(token, "rstrip"))
            decline("an added token depends on the text around it");
    }
}

static size_t read_id(const Json *value) {
    size_t id;
    if (!json_size(value, &id) || id > UINT32_MAX)
        refuse("tokenizer.json has an id that is not a u32");
    return id;
}

static Entries read_added_tokens(Arena *arena, const Json *tokens) {
    if (tokens && !json_is(tokens, JSON_ARRAY))
        refuse("tokenizer.json: added_tokens is not a list");
    Entries added = {NEW(arena, Entry, tokens ? tokens->count : 0), 0};
    JSON_EACH(token, tokens) {
        const Json *content = json_get(token, "content");
        if (!json_is(content, JSON_STRING)) refuse("tokenizer.json: an added token has no content");
        size_t id = read_id(json_get(token, "id"));
        if (content->text.size > 0) added.list[added.count++] = (Entry){content->text, id};
    }
    return added;
}

static int by_text(const void *a, const void *b) {
    return bytes_compare(((const Entry *)a)->text, ((const Entry *)b)->text);
}

static Entries read_vocabulary(Arena *arena, const Json *symbols) {
    if (!json_is(symbols, JSON_OBJECT)) refuse("tokenizer.json: model.vocab is not an object");
    Entries vocabulary = {NEW(arena, Entry, symbols->count), 0};
    JSON_EACH(symbol, symbols)
        vocabulary.list[vocabulary.count++] = (Entry){symbol->key, read_id(symbol)};
    qsort(vocabulary.list, vocabulary.count, sizeof(Entry), by_text);
    return vocabulary;
}

/* Step 6 */
static size_t id_of(Entries vocabulary, Bytes symbol) {
    const Entry *found =
        bsearch(&(Entry){symbol, 0}, vocabulary.list, vocabulary.count, sizeof(Entry), by_text);
    return found ? found->id : NO_TOKEN;
}

/* Step 4 */
static void map_bytes(size_t id_of_byte[256], Entries vocabulary) {
    uint32_t next_stand_in = 0x100;
    for (uint32_t byte = 0; byte < 256; byte++) {
        bool itself = (byte >= 0x21 && byte <= 0x7E) || (byte >= 0xA1 && byte != 0xAD);
        uint8_t symbol[4];
        size_t size = utf8_encode(itself ? byte : next_stand_in++, symbol);
        id_of_byte[byte] = id_of(vocabulary, (Bytes){symbol, size});
    }
}

/* Step 5: either "a b" or ["a", "b"]. */
static bool read_pair(const Json *pair, Bytes *left, Bytes *right) {
    if (json_is(pair, JSON_STRING)) {
        const uint8_t *space = memchr(pair->text.data, ' ', pair->text.size);
        if (!space) return false;
        size_t at = (size_t)(space - pair->text.data);
        *left = bytes_slice(pair->text, 0, at);
        *right = bytes_slice(pair->text, at + 1, pair->text.size);
        return true;
    }
    if (!json_is(pair, JSON_ARRAY) || pair->count != 2) return false;
    *left = pair->first->text;
    *right = pair->first->next->text;
    return json_is(pair->first, JSON_STRING) && json_is(pair->first->next, JSON_STRING);
}

static Bytes concatenate(Arena *arena, Bytes left, Bytes right) {
    uint8_t *joined = NEW(arena, uint8_t, left.size + right.size);
    memcpy(joined, left.data, left.size);
    memcpy(joined + left.size, right.data, right.size);
    return (Bytes){joined, left.size + right.size};
}

static Merges read_merges(Arena *arena, const Json *pairs, Entries vocabulary) {
    if (!json_is(pairs, JSON_ARRAY)) refuse("tokenizer.json: model.merges is not a list");
    Merges merges = {NEW(arena, Merge, pairs->count), 0};
    JSON_EACH(pair, pairs) {
        size_t rank = merges.count++;
        Bytes left, right;
        if (!read_pair(pair, &left, &right))
            refuse("tokenizer.json: merge %zu is not a pair", rank);
        Merge merge = {id_of(vocabulary, left), id_of(vocabulary, right),
                       id_of(vocabulary, concatenate(arena, left, right)), rank};
        if (merge.left == NO_TOKEN || merge.right == NO_TOKEN || merge.joined == NO_TOKEN)
            refuse("tokenizer.json: merge %zu has a symbol that is not in the vocabulary", rank);
        merges.list[rank] = merge;
    }
    merges_sort(merges);
    return merges;
}

const Tokenizer *tokenizer_load(Arena *arena, const char *folder) {
    const Json *root = json_parse(arena, read_file(arena, folder, "tokenizer.json"));
    const Json *model = json_get(root, "model");
    if (!json_is(model, JSON_OBJECT)) refuse("tokenizer.json is not a JSON object with a model");
    decline_other_pipelines(root);

    Tokenizer *tokenizer = NEW(arena, Tokenizer, 1);
    Entries vocabulary = read_vocabulary(arena, json_get(model, "vocab"));
    tokenizer->added = read_added_tokens(arena, json_get(root, "added_tokens"));
    tokenizer->merges = read_merges(arena, json_get(model, "merges"), vocabulary);
    map_bytes(tokenizer->id_of_byte, vocabulary);
    return tokenizer;
}

/* Steps 2 to 6 on a stretch between added tokens. Returns how many bytes §3.1.5 dropped. */
static size_t tokenize_stretch(Arena *arena, const Tokenizer *tokenizer, Bytes text, Tokens *out) {
    size_t dropped = 0;
    while (text.size > 0) {
        size_t word_size = first_word_size(text);
        size_t *symbols = out->ids + out->count, count = 0;
        for (size_t i = 0; i < word_size; i++) {
            size_t id = tokenizer->id_of_byte[text.data[i]];
            if (id != NO_TOKEN) symbols[count++] = id;
        }
        dropped += word_size - count;
        out->count += merge_word(arena, tokenizer->merges, symbols, count);
        text = bytes_slice(text, word_size, text.size);
    }
    return dropped;
}

/* Step 1: the longest added token that `text` starts with, or NULL. */
static const Entry *leading_added_token(Entries added, Bytes text) {
    const Entry *longest = NULL;
    for (size_t i = 0; i < added.count; i++) {
        const Entry *token = &added.list[i];
        bool longer = !longest || token->text.size > longest->text.size;
        if (longer && bytes_start_with(text, token->text)) longest = token;
    }
    return longest;
}

/* Nothing goes before or after the text's own ids (§3.3). */
Tokens tokenize(Arena *arena, const Tokenizer *tokenizer, Bytes text) {
    Tokens out = {NEW(arena, size_t, text.size), 0}; /* each token covers a byte or more */
    size_t start = 0, at = 0, dropped = 0;
    while (at < text.size) {
        const Entry *added =
            leading_added_token(tokenizer->added, bytes_slice(text, at, text.size));
        if (!added) {
            at++;
            continue;
        }
        dropped += tokenize_stretch(arena, tokenizer, bytes_slice(text, start, at), &out);
        out.ids[out.count++] = added->id; /* §X5 */
        start = at += added->text.size;
    }
    dropped += tokenize_stretch(arena, tokenizer, bytes_slice(text, start, text.size), &out);
    if (dropped > 0)
        fprintf(stderr, "warning: bytes dropped for want of a token (§3.1.5): %zu\n", dropped);
    return out;
}
