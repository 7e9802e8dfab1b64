#include "serve.h"

#include <stdlib.h>
#include <string.h>

#include "decode.h"
#include "fail.h"
#include "ops.h"
#include "print.h"
#include "tokenizer.h"

/* The last model or tokenizer that loaded. They are apart because `tokenize` needs no weights. */
typedef struct {
    Arena arena;
    const char *folder;
    const void *loaded;
} Cache;

static Cache model_cache, tokenizer_cache;

static void cache_clear(Cache *cache) {
    arena_clear(&cache->arena);
    cache->loaded = NULL;
}

/* Whether the cache holds the request's model. If not, it is emptied and pointed at that folder. */
static bool cache_hit(Cache *cache, Request r) {
    const char *folder = string_arg(r.json, "model");
    if (cache->loaded && strcmp(cache->folder, folder) == 0) return true;
    cache_clear(cache);
    cache->folder = strcpy(NEW(&cache->arena, char, strlen(folder) + 1), folder);
    return false;
}

static const Model *model_arg(Request r) {
    Cache *cache = &model_cache;
    if (!cache_hit(cache, r)) cache->loaded = model_load(&cache->arena, cache->folder);
    return cache->loaded;
}

static const Tokenizer *tokenizer_arg(Request r) {
    Cache *cache = &tokenizer_cache;
    if (!cache_hit(cache, r)) cache->loaded = tokenizer_load(&cache->arena, cache->folder);
    return cache->loaded;
}

static Tokens read_tokens(Request r, const Json *list) {
    if (!json_is(list, JSON_ARRAY)) fail("expected a list of token ids");
    Tokens tokens = {NEW(r.arena, size_t, list->count), 0};
    JSON_EACH(id, list) {
        if (!json_is(id, JSON_NUMBER)) fail("a token id must be a number");
        if (!json_size(id, &tokens.ids[tokens.count++]))
            refuse("%s is not a token id", id->text.data);
    }
    return tokens;
}

/* A handler calls this only once nothing more can fail, so that no reply is left half written. */
static void begin_reply(Request r, const char *status) {
    const Json *id = json_get(r.json, "id");
    const char *written = json_is(id, JSON_NUMBER) ? (const char *)id->text.data : "null";
    printf("{\"id\":%s,\"status\":\"%s\"", written, status);
}

static void answer_hello(Request r) {
    begin_reply(r, "ok");
    printf(",\"protocol\":1,\"name\":\"samebits C decoder\",\"precision\":\"fp32\""
           ",\"kv_cache\":true"
           ",\"capabilities\":[\"forward\",\"generate\",\"witness\",\"tokenize\",\"refusals\""
           ",\"invariant-repeat\",\"invariant-threads\",\"invariant-chunks\",\"invariant-batch\"]");
    printf(",\"stages\":[");
    for (size_t i = 0; i < STAGE_COUNT; i++) printf("%s\"%s\"", i ? "," : "", STAGE_NAMES[i]);
    printf("],\"ops\":[");
    for (size_t i = 0; op_name(i); i++) printf("%s\"%s\"", i ? "," : "", op_name(i));
    printf("]");
}

/* A `forward` request, or one sequence of a `batch`. */
typedef struct {
    Tokens *chunks;
    size_t chunk_count;
    const char *out;
    Sequence *sequence;
} Job;

static Job read_job(Request r, const Model *model, const Json *object) {
    const Json *chunks = json_get(object, "chunks") ? list_arg(object, "chunks") : NULL;
    if (!json_first(chunks)) refuse("the request has no tokens");
    Job job = {.chunks = NEW(r.arena, Tokens, chunks->count), .out = string_arg(object, "out")};
    size_t positions = 0;
    JSON_EACH(list, chunks) {
        Tokens chunk = read_tokens(r, list);
        check_tokens(model, chunk);
        job.chunks[job.chunk_count++] = chunk;
        positions += chunk.count;
    }
    job.sequence = sequence_new(r.arena, model, positions);
    return job;
}

/* The file is open for one chunk at a time, so a batch of any size needs one descriptor. */
static void run_chunk(const Job *job, size_t index, StageSet stages) {
    Tokens chunk = job->chunks[index];
    Dump dump = dump_open(job->out, index == 0 ? "wb" : "ab", stages);
    for (size_t i = 0; i < chunk.count; i++) {
        if (i + 1 == chunk.count) dump.stages |= ONLY(LOGITS);
        forward(job->sequence, chunk.ids[i], false, dump);
    }
    dump_close(dump);
}

static Stage stage_named(const Json *name) {
    if (!json_c_string(name)) fail("each item of stages must be a string");
    for (Stage stage = EMBED; stage < STAGE_COUNT; stage++) {
        if (json_is_string(name, STAGE_NAMES[stage])) return stage;
    }
    decline("there is no stage called %s", json_c_string(name));
}

/* `threads` is ignored: there is only ever one. */
static void answer_forward(Request r) {
    StageSet stages = 0;
    if (json_get(r.json, "stages")) {
        JSON_EACH(name, list_arg(r.json, "stages")) stages |= ONLY(stage_named(name));
    }
    Job job = read_job(r, model_arg(r), r.json);
    for (size_t i = 0; i < job.chunk_count; i++) run_chunk(&job, i, stages);
    begin_reply(r, "ok");
}

static void answer_batch(Request r) {
    const Model *model = model_arg(r);
    const Json *sequences = list_arg(r.json, "sequences");
    if (sequences->count == 0) refuse("the request has no tokens");
    Job *jobs = NEW(r.arena, Job, sequences->count);
    size_t job_count = 0, rounds = 0;
    JSON_EACH(sequence, sequences) {
        Job job = jobs[job_count++] = read_job(r, model, sequence);
        if (job.chunk_count > rounds) rounds = job.chunk_count;
    }
    for (size_t round = 0; round < rounds; round++) {
        for (size_t i = 0; i < job_count; i++) {
            if (round < jobs[i].chunk_count) run_chunk(&jobs[i], round, 0);
        }
    }
    begin_reply(r, "ok");
}

static void reply_with_tokens(Request r, Tokens tokens) {
    begin_reply(r, "ok");
    printf(",\"token_ids\":");
    print_tokens(tokens);
}

static void answer_decode(Request r, bool with_digests) {
    Tokens prompt = read_tokens(r, list_arg(r.json, "prompt"));
    size_t steps = integer_arg(r.json, "tokens");
    Digest witness;
    Tokens generated =
        decode(r.arena, model_arg(r), prompt, steps, NO_DUMP, with_digests ? &witness : NULL);
    reply_with_tokens(r, generated);
    if (!with_digests) return;
    printf(",\"witness\":");
    print_digest(witness);
    printf(",\"argmax\":");
    print_digest(argmax_digest(prompt, generated));
}

static void answer_tokenize(Request r) {
    const Json *text = json_get(r.json, "text"); /* not `string_arg`: it may hold U+0000 */
    if (!json_is(text, JSON_STRING)) fail("text must be a string");
    reply_with_tokens(r, tokenize(r.arena, tokenizer_arg(r), text->text));
}

static void answer_op(Request r) {
    Floats out = run_op(r);
    begin_reply(r, "ok");
    printf(",\"out\":");
    print_floats(out.at, out.count);
}

/* Reads the whole line even if memory runs out, so that the next request starts in the right place.
 */
static Bytes read_line(Arena *arena) {
    size_t size = 0, capacity = 4096;
    uint8_t *line = arena_try_alloc(arena, capacity, 1);
    for (int byte; (byte = getchar()) != EOF && byte != '\n';) {
        if (line && size == capacity) {
            uint8_t *larger = arena_try_alloc(arena, capacity *= 2, 1);
            line = larger ? memcpy(larger, line, size) : NULL;
        }
        if (line) line[size++] = (uint8_t)byte;
    }
    if (!line) fail("out of memory for the request");
    return (Bytes){line, size};
}

static void read_and_answer(void *context) {
    Request *r = context;
    r->json = json_parse(r->arena, read_line(r->arena));
    if (!json_is(r->json, JSON_OBJECT)) fail("the request is not a JSON object");
    if (!json_is(json_get(r->json, "id"), JSON_NUMBER)) fail("the request has no id");

    const char *type = string_arg(r->json, "type");
    if (strcmp(type, "hello") == 0) answer_hello(*r);
    else if (strcmp(type, "forward") == 0) answer_forward(*r);
    else if (strcmp(type, "batch") == 0) answer_batch(*r);
    else if (strcmp(type, "generate") == 0) answer_decode(*r, false);
    else if (strcmp(type, "witness") == 0) answer_decode(*r, true);
    else if (strcmp(type, "tokenize") == 0) answer_tokenize(*r);
    else if (strcmp(type, "op") == 0) answer_op(*r);
    else decline("there is no request type called %s", type);
}

int serve(void) {
    Arena arena = {0};
    while (ungetc(getchar(), stdin) != EOF) {
        Request request = {&arena, NULL};
        Failure failure;
        if (!attempt(read_and_answer, &request, &failure)) {
            begin_reply(request, failure.status);
            printf(",\"message\":");
            print_string(failure.message);
        }
        puts("}");
        arena_clear(&arena);
        if (fflush(stdout) != 0) break;
    }
    cache_clear(&model_cache);
    cache_clear(&tokenizer_cache);
    return ferror(stdin) || ferror(stdout) ? EXIT_FAILURE : EXIT_SUCCESS;
}
