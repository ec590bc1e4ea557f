/* Parsing the metadata. It also holds every student's whole history of results, so it is read as a stream of
 * YAML events rather than loaded at once. The parts that we need look like this:
 *
 *     submission_12:             depth 1
 *       :created_at: 2027-...    depth 2
 *       :submitters:             depth 2
 *       - :name: Ada Lovelace    depth 4, inside the sequence at depth 3 */
#include "grading/download/gradescope.h"

#include "grading/charset.h"
#include "host/submission/file_names.h"

#include <errno.h>
#include <stdio.h>
#include <yaml.h>

enum {
    FOLDER_DEPTH = 1,
    FIELD_DEPTH = 2,
    PERSON_DEPTH = 4,
    MAX_DEPTH = 64 /* libyaml slows down with the square of the depth */
};

typedef struct LineReader {
    FILE *file;
    char *line;
    size_t capacity;
    size_t length;
    size_t consumed; /* how much of the line libyaml has been given */
} LineReader;

/* Supplies libyaml's input. Exports contain stray "..." lines, which would end a YAML document, so those
 * are turned into empty lines. */
static int read_lines(void *source, unsigned char *buffer, size_t size, size_t *count)
{
    LineReader *lines = source;
    if (lines->consumed == lines->length) {
        const ssize_t length = getline(&lines->line, &lines->capacity, lines->file);
        lines->length = length > 0 ? (size_t)length : 0;
        lines->consumed = 0;
        if (length >= 3 && string_starts_with(lines->line, "...") && strchr("\r\n", lines->line[3]) != NULL)
            lines->consumed = 3;
    }
    *count = lines->length - lines->consumed < size ? lines->length - lines->consumed : size;
    if (*count > 0)
        memcpy(buffer, lines->line + lines->consumed, *count);
    lines->consumed += *count;
    return ferror(lines->file) ? 0 : 1;
}

/* Where the parser is in the document. */
typedef struct ParsePosition {
    int depth;
    Text keys[PERSON_DEPTH + 1];  /* the last key at each depth */
    bool at_value[MAX_DEPTH + 1]; /* in a mapping, keys and values alternate */
    bool in_person;
    Text time; /* of the folder that is being read; it may come before or after the people */
} ParsePosition;

static bool key_is(const ParsePosition *position, int depth, const char *key)
{
    const char *found = text_string(&position->keys[depth]);
    return string_is(found + (found[0] == ':' ? 1 : 0), key);
}

/* Ruby writes a time either directly, or as a mapping that has it under "utc". */
static bool is_time_of_folder(const ParsePosition *position)
{
    return key_is(position, FIELD_DEPTH, "created_at") &&
           (position->depth == FIELD_DEPTH ||
            (position->depth == FIELD_DEPTH + 1 && key_is(position, position->depth, "utc")));
}

static void finish_folder(ParsePosition *position, Submitters *submitters)
{
    const char *folder = text_string(&position->keys[FOLDER_DEPTH]);
    for (size_t i = submitters->count; i-- > 0 && string_is(submitters->items[i].folder, folder);)
        if (position->time.length > 0 && submitters->items[i].time == NULL)
            submitters->items[i].time = decode_name(text_string(&position->time), WINDOWS_TEXT);
    text_cut(&position->time, 0);
}

static void handle_scalar(ParsePosition *position, const char *scalar, Submitters *submitters)
{
    if (position->depth <= PERSON_DEPTH && !position->at_value[position->depth]) {
        text_cut(&position->keys[position->depth], 0);
        text_add(&position->keys[position->depth], scalar);
    } else if (is_time_of_folder(position)) {
        text_add(&position->time, scalar);
    } else if (position->depth == PERSON_DEPTH && position->in_person && scalar[0] != '\0' &&
               !string_is(scalar, "~") && !string_is(scalar, "null")) {
        Submitter *person = &submitters->items[submitters->count - 1];
        char **field = key_is(position, PERSON_DEPTH, "name")    ? &person->name
                       : key_is(position, PERSON_DEPTH, "sid")   ? &person->sid
                       : key_is(position, PERSON_DEPTH, "email") ? &person->email
                                                                 : NULL;
        if (field != NULL && *field == NULL && strlen(scalar) <= MAX_NAME_LENGTH)
            *field = decode_name(scalar, WINDOWS_TEXT);
    }
}

static void handle_event(ParsePosition *position, const yaml_event_t *event, Submitters *submitters)
{
    switch (event->type) {
    case YAML_MAPPING_START_EVENT:
    case YAML_SEQUENCE_START_EVENT:
        position->at_value[++position->depth] = false;
        if (position->depth != PERSON_DEPTH)
            return;
        position->in_person = key_is(position, FIELD_DEPTH, "submitters");
        if (position->in_person)
            LIST_ADD(submitters,
                     (Submitter){.folder = string_copy(text_string(&position->keys[FOLDER_DEPTH]))});
        return;
    case YAML_MAPPING_END_EVENT:
    case YAML_SEQUENCE_END_EVENT:
        if (position->depth-- == FIELD_DEPTH)
            finish_folder(position, submitters);
        break;
    case YAML_SCALAR_EVENT:
        handle_scalar(position, (const char *)event->data.scalar.value, submitters);
        break;
    case YAML_ALIAS_EVENT:
        break;
    default:
        return;
    }
    position->at_value[position->depth] = !position->at_value[position->depth];
}

static bool handle_events(yaml_parser_t *parser, Submitters *submitters)
{
    ParsePosition position = {0};
    bool ended = false;
    yaml_event_t event;
    while (!ended && position.depth < MAX_DEPTH && yaml_parser_parse(parser, &event)) {
        ended = event.type == YAML_STREAM_END_EVENT;
        handle_event(&position, &event, submitters);
        yaml_event_delete(&event);
    }
    for (size_t i = 0; i < COUNT_OF(position.keys); i++)
        text_free(&position.keys[i]);
    text_free(&position.time);
    return ended;
}

bool submitters_read(const char *path, Submitters *submitters, Problem *problem)
{
    LineReader lines = {.file = fopen(path, "rb")};
    if (lines.file == NULL)
        return FAIL(problem, "cannot read %s: %s. Check its permissions.", path, strerror(errno));
    yaml_parser_t parser;
    yaml_parser_initialize(&parser);
    yaml_parser_set_input(&parser, read_lines, &lines);
    const bool read =
        handle_events(&parser, submitters) ||
        FAIL(problem,
             GRADESCOPE_METADATA " is damaged near line %zu (%s). Export the submissions again, or "
                                 "remove that file to grade the folders under their own names.",
             parser.mark.line + 1, parser.problem != NULL ? parser.problem : "nested too deeply");
    yaml_parser_delete(&parser);
    free(lines.line);
    fclose(lines.file);
    return read;
}

void submitters_free(Submitters *submitters)
{
    FOR_EACH (Submitter, person, submitters) {
        free(person->folder);
        free(person->name);
        free(person->sid);
        free(person->email);
        free(person->time);
    }
    LIST_FREE(submitters);
}
