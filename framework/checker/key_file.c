/* A key as a file: a line with the format, then the contents, then a hash of all that.
 *
 * Numbers are little-endian whatever the machine. A call is stored as the fields in which it differs
 * from one that is known already, which keeps a mistake's answers down to a few bytes a case. Each
 * `pass_` function writes its value or reads it, so the layout is stated once.
 *
 * A key lists each hook's fields, so it still opens after a struct has gained one or changed their order. */
#include "checker/answers.h"
#include "host/checking/key_files.h"
#include "platform/files.h"

enum {
    KEY_FORMAT = 1,
    WORD_BYTES = 4,
    MAX_ITEMS = 4096, /* in any list or string: far more than a key has */
};

static const char TITLE[] = "hooke key ";

typedef struct Tape {
    Text bytes;
    bool reading;
    size_t position;
    bool broken;
    LIST(size_t) fields; /* of the hook being passed: their indices in its signature, in the file's order */
} Tape;

static uint32_t pass_number(Tape *tape, uint32_t number, size_t byte_count)
{
    uint32_t read = 0;
    for (size_t i = 0; i < byte_count; i++) {
        const unsigned char byte = (unsigned char)(number >> (8 * i));
        if (!tape->reading)
            text_add_bytes(&tape->bytes, &byte, 1);
        else if (tape->position < tape->bytes.length)
            read |= (uint32_t)(unsigned char)tape->bytes.chars[tape->position++] << (8 * i);
        else
            tape->broken = true;
    }
    return tape->reading ? read : number;
}

static bool pass_flag(Tape *tape, bool flag)
{
    return pass_number(tape, flag, 1) != 0;
}

static size_t pass_count(Tape *tape, size_t count, size_t most)
{
    count = pass_number(tape, (uint32_t)count, 2);
    tape->broken |= count > most;
    return tape->broken ? 0 : count;
}

static float pass_float(Tape *tape, float number)
{
    uint32_t bits;
    memcpy(&bits, &number, sizeof bits);
    bits = pass_number(tape, bits, WORD_BYTES);
    memcpy(&number, &bits, sizeof bits);
    return number;
}

static void pass_string(Tape *tape, char **string)
{
    const size_t length = pass_count(tape, tape->reading ? 0 : strlen(*string), MAX_ITEMS);
    if (tape->reading)
        *string = NEW_ARRAY(char, length + 1);
    for (size_t i = 0; i < length; i++)
        (*string)[i] = (char)pass_number(tape, (unsigned char)(*string)[i], 1);
}

#define PASS_LENGTH(tape, list, most)                                                          \
    do {                                                                                       \
        (list)->count = pass_count((tape), (list)->count, (most));                             \
        if ((tape)->reading)                                                                   \
            (list)->items = allocate((list)->capacity = (list)->count, sizeof *(list)->items); \
    } while (0)

static void pass_field(Tape *tape, const Field *field, AnyCall *call)
{
    for (size_t k = 0; k < field_width(field); k++) {
        const float number = pass_float(tape, (float)field_get(field, call, k));
        if (tape->reading)
            field_set(field, call, k, (double)number);
    }
}

static void pass_call(Tape *tape, const Signature *hook, AnyCall *call, const AnyCall *known)
{
    if (tape->reading)
        *call = *known;
    for (size_t first = 0; first < tape->fields.count; first += 8) {
        const size_t *indices = &tape->fields.items[first];
        const size_t count = tape->fields.count - first < 8 ? tape->fields.count - first : 8;
        uint32_t differing = 0;
        for (size_t i = 0; i < count && !tape->reading; i++)
            differing |= (uint32_t)(field_difference(&hook->fields[indices[i]], call, known) > 0) << i;
        differing = pass_number(tape, differing, 1);
        for (size_t i = 0; i < count; i++)
            if ((differing >> i) % 2 == 1)
                pass_field(tape, &hook->fields[indices[i]], call);
    }
}

static void pass_case(Tape *tape, const HookKey *key, Case *sample)
{
    static const AnyCall zeros;
    pass_string(tape, &sample->law);
    sample->special = pass_flag(tape, sample->special);
    pass_call(tape, key->hook, &sample->given, &zeros);
    pass_call(tape, key->hook, &sample->expected, &sample->given);
    if (tape->reading)
        sample->tolerances = NEW_ARRAY(float, key->hook->field_count);
    FOR_EACH (const size_t, index, &tape->fields)
        if (key->uses[*index].written)
            sample->tolerances[*index] = pass_float(tape, sample->tolerances[*index]);
}

static void pass_answers(Tape *tape, const HookKey *key, Answers *answers)
{
    PASS_LENGTH(tape, answers, key->cases.count);
    for (size_t i = 0; i < answers->count; i++)
        pass_call(tape, key->hook, &answers->items[i], &key->cases.items[i].expected);
}

static void pass_hook(Tape *tape, HookKey *key)
{
    FOR_EACH (const size_t, index, &tape->fields) {
        FieldUse *use = &key->uses[*index];
        use->read = pass_flag(tape, use->read);
        use->written = pass_flag(tape, use->written);
    }
    PASS_LENGTH(tape, &key->cases, MAX_ITEMS);
    FOR_EACH (Case, sample, &key->cases)
        pass_case(tape, key, sample);
    pass_answers(tape, key, &key->stub);
    PASS_LENGTH(tape, &key->mistakes, MAX_ITEMS);
    FOR_EACH (Symptoms, symptoms, &key->mistakes) {
        pass_string(tape, &symptoms->id);
        pass_string(tape, &symptoms->explanation);
        pass_string(tape, &symptoms->nudge);
        pass_string(tape, &symptoms->whatever);
        symptoms->inherited = pass_flag(tape, symptoms->inherited);
        pass_answers(tape, key, &symptoms->answers);
        pass_answers(tape, key, &symptoms->answers_at_one);
        symptoms->hangs = symptoms->answers.count < key->cases.count;
    }
}

/* Stands for a field in the file. */
static uint32_t fingerprint(const Field *field)
{
    return (uint32_t)hash_string((uint64_t)field->type, field->path);
}

static void write_signature(Tape *tape, const Signature *hook)
{
    pass_number(tape, (uint32_t)hash_string(0, hook->name), WORD_BYTES);
    pass_count(tape, hook->field_count, MAX_ITEMS);
    tape->fields.count = 0;
    for (size_t index = 0; index < hook->field_count; index++) {
        pass_number(tape, fingerprint(&hook->fields[index]), WORD_BYTES);
        LIST_ADD(&tape->fields, index);
    }
}

/* NULL if the hook, or one of its fields, is unknown. */
static const Signature *read_signature(Tape *tape)
{
    const uint32_t name = pass_number(tape, 0, WORD_BYTES);
    const Signature *hook = signatures;
    while ((uint32_t)hash_string(0, hook->name) != name)
        if (++hook == signatures + HOOK_COUNT)
            return NULL;

    tape->fields.count = 0;
    for (size_t left = pass_count(tape, 0, MAX_ITEMS); left > 0; left--) {
        const uint32_t wanted = pass_number(tape, 0, WORD_BYTES);
        size_t index = 0;
        while (fingerprint(&hook->fields[index]) != wanted)
            if (++index == hook->field_count)
                return NULL;
        LIST_ADD(&tape->fields, index);
    }
    return hook;
}

static void tape_free(Tape *tape)
{
    text_free(&tape->bytes);
    LIST_FREE(&tape->fields);
}

bool key_save(const Key *key, const char *path, Problem *problem)
{
    Tape tape = {0};
    text_printf(&tape.bytes, "%s%d\n", TITLE, KEY_FORMAT);
    pass_count(&tape, key->hooks.count, HOOK_COUNT);
    FOR_EACH (HookKey, hook, &key->hooks) {
        write_signature(&tape, hook->hook);
        pass_hook(&tape, hook);
    }
    pass_number(&tape, (uint32_t)hash_bytes(0, tape.bytes.chars, tape.bytes.length), WORD_BYTES);
    const bool saved = tape.broken
                           ? FAIL(problem, "%s would hold too many cases, or too long a sentence.", path)
                           : file_write_text(path, &tape.bytes, problem);
    tape_free(&tape);
    return saved;
}

/* Leaves the tape at the contents. */
static bool open_tape(Tape *tape, const char *path, Problem *problem)
{
    if (!file_read(path, &tape->bytes, problem))
        return false;
    const char *bytes = text_string(&tape->bytes);
    if (!string_starts_with(bytes, TITLE))
        return FAIL(problem, "%s is not an answer key.", path);
    char *line_end;
    if (strtol(bytes + strlen(TITLE), &line_end, 10) > KEY_FORMAT)
        return FAIL(problem, "%s was recorded by a newer Hooke.", path);

    tape->position = tape->bytes.length - WORD_BYTES;
    const uint32_t hash = (uint32_t)hash_bytes(0, bytes, tape->position);
    if (pass_number(tape, 0, WORD_BYTES) != hash)
        return FAIL(problem, "%s is damaged.", path);
    tape->position = (size_t)(line_end + 1 - bytes);
    return true;
}

static bool read_hooks(Tape *tape, Key *key, const char *path, Problem *problem)
{
    for (size_t left = pass_count(tape, 0, HOOK_COUNT); left > 0; left--) {
        const Signature *hook = read_signature(tape);
        if (hook == NULL)
            return FAIL(problem, "%s was recorded for other hooks than those in hooks.h.", path);
        HookKey *added = key_add_hook(key, hook, problem);
        if (added == NULL)
            return false;
        pass_hook(tape, added);
    }
    return !tape->broken || FAIL(problem, "%s is damaged.", path);
}

Key *key_load(const char *path, Problem *problem)
{
    Tape tape = {.reading = true};
    Key *key = NEW(Key);
    const bool loaded = open_tape(&tape, path, problem) && read_hooks(&tape, key, path, problem);
    tape_free(&tape);
    if (loaded)
        return key;
    if (problem != NULL)
        problem_set(
            problem,
            "%s\nRun `make` to record it anew; in a student's copy, take recorded/ from the handout again.",
            problem->message);
    key_free(key);
    return NULL;
}
