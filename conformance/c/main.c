/* The command line: the wire protocol, or one decode. */
#include <stdlib.h>

#include "decode.h"
#include "fail.h"
#include "json.h"
#include "pinned.h"
#include "print.h"
#include "serve.h"

static const char USAGE[] =
    "usage: decoder                                          speak the protocol on stdin and "
    "stdout\n"
    "       decoder decode MODEL_DIR ID,ID,... N DUMP_FILE   generate N tokens, and write a dump\n";

typedef struct {
    const char *folder, *prompt, *steps, *dump_path;
    Arena arena;
} DecodeCommand;

/* Numbers between commas are a JSON list, but for the brackets. */
static Tokens parse_prompt(Arena *arena, const char *text) {
    size_t size = strlen(text) + 3;
    char *bracketed = NEW(arena, char, size);
    snprintf(bracketed, size, "[%s]", text);
    const Json *list = json_parse(arena, bytes_of(bracketed));
    bool valid = list != NULL;
    Tokens prompt = {NEW(arena, size_t, size), 0};
    JSON_EACH(id, list) valid = valid && json_size(id, &prompt.ids[prompt.count++]);
    if (!valid) fail("the prompt must be token ids with commas between them, not \"%s\"", text);
    return prompt;
}

static void run_decode(void *context) {
    DecodeCommand *command = context;
    Arena *arena = &command->arena;
    Tokens prompt = parse_prompt(arena, command->prompt);
    size_t steps;
    if (!json_size(json_parse(arena, bytes_of(command->steps)), &steps))
        fail("N must be a number of tokens, not \"%s\"", command->steps);

    const Model *model = model_load(arena, command->folder);
    Dump dump = dump_open(command->dump_path, "wb", CIS2_STAGES);
    Digest witness;
    Tokens generated = decode(arena, model, prompt, steps, dump, &witness);
    dump_close(dump);

    printf("{\"generated_token_ids\":");
    print_tokens(generated);
    printf(",\"witness_digest\":");
    print_digest(witness);
    printf(",\"argmax_digest\":");
    print_digest(argmax_digest(prompt, generated));
    puts("}");
    if (fflush(stdout) != 0) fail("cannot write to stdout");
}

int main(int argc, char **argv) {
    if (!sb_flush_subnormals()) {
        fputs("error: subnormals are not flushed, so the self-test of §1.3 fails\n", stderr);
        return EXIT_FAILURE;
    }
    /* Only a warning: such a build is useful for showing how the suite diagnoses it. */
    if (sb_build_fuses_multiply_add())
        fputs("warning: this build fuses multiply-adds (§1.4); pass -ffp-contract=off\n", stderr);

    if (argc == 1) return serve();
    if (argc != 6 || strcmp(argv[1], "decode") != 0) {
        fputs(USAGE, stderr);
        return 2;
    }
    DecodeCommand command = {argv[2], argv[3], argv[4], argv[5], {0}};
    Failure failure;
    bool done = attempt(run_decode, &command, &failure);
    if (!done) fprintf(stderr, "%s: %s\n", failure.status, failure.message);
    arena_clear(&command.arena);
    return done ? EXIT_SUCCESS : EXIT_FAILURE;
}
