/* The list also holds each student's whole history of results, so it is read as a stream.
 *
 *     submission_12:             depth 1
 *       :submitters:             depth 2
 *       - :name: Ada Lovelace    depth 4, inside the sequence at depth 3 */
#include "grading/submissions/gradescope.h"

#include "grading/charset.h"
#include "grading/submissions/names.h"

#include <errno.h>
#include <stdio.h>
#include <yaml.h>

enum {
    FOLDER_DEPTH = 1,
    FIELD_DEPTH = 2,
    PERSON_DEPTH = 4,
    DEEPEST = 64 /* libyaml slows down with the square of the depth */
};

typedef struct Lines {
    FILE *file;
    char *line;
    size_t capacity;
    size_t length;
    size_t given; /* how much of the line libyaml has had */
} Lines;

/* Exports have stray "..." lines, which in YAML would end the document. They become empty ones. */
static int read_lines(void *source, unsigned char *buffer, size_t size, size_t *count)
{
    Lines *lines = source;
    if (lines->given == lines->length) {
        const ssize_t length = getline(&lines->line, &lines->capacity, lines->file);
        lines->length = length > 0 ? (size_t)length : 0;
        lines->given = 0;
        if (length >= 3 && string_starts_with(lines->line, "...") && strchr("\r\n", lines->line[3]) != NULL)
            lines->given = 3;
    }
    *count = lines->length - lines->given < size ? lines->length - lines->given : size;
    if (*count > 0)
        memcpy(buffer, lines->line + lines->given, *count);
    lines->given += *count;
    return ferror(lines->file) ? 0 : 1;
}

/* Where in the document the parser stands. */
typedef struct Place {
    int depth;
    Text keys[PERSON_DEPTH + 1]; /* the last key at each depth */
    bool at_value[DEEPEST + 1];  /* in a mapping, keys and values take turns */
    bool in_person;
} Place;

static bool key_is(const Place *place, int depth, const char *key)
{
    const char *found = text_string(&place->keys[depth]);
    return string_is(found + (found[0] == ':' ? 1 : 0), key);
}

static void take_scalar(Place *place, const char *scalar, Submitters *submitters)
{
    if (place->depth <= PERSON_DEPTH && !place->at_value[place->depth]) {
        text_cut(&place->keys[place->depth], 0);
        text_add(&place->keys[place->depth], scalar);
    } else if (place->depth == PERSON_DEPTH && place->in_person && scalar[0] != '\0' &&
               !string_is(scalar, "~") && !string_is(scalar, "null")) {
        Submitter *person = &submitters->items[submitters->count - 1];
        char **field = key_is(place, PERSON_DEPTH, "name")    ? &person->name
                       : key_is(place, PERSON_DEPTH, "sid")   ? &person->sid
                       : key_is(place, PERSON_DEPTH, "email") ? &person->email
                                                              : NULL;
        if (field != NULL && *field == NULL && strlen(scalar) <= LONGEST_NAME)
            *field = decode_name(scalar, WINDOWS_TEXT);
    }
}

static void take_event(Place *place, const yaml_event_t *event, Submitters *submitters)
{
    switch (event->type) {
    case YAML_MAPPING_START_EVENT:
    case YAML_SEQUENCE_START_EVENT:
        place->at_value[++place->depth] = false;
        if (place->depth != PERSON_DEPTH)
            return;
        place->in_person = key_is(place, FIELD_DEPTH, "submitters");
        if (place->in_person)
            LIST_ADD(submitters, (Submitter){.folder = string_copy(text_string(&place->keys[FOLDER_DEPTH]))});
        return;
    case YAML_MAPPING_END_EVENT:
    case YAML_SEQUENCE_END_EVENT:
        place->depth--;
        break;
    case YAML_SCALAR_EVENT:
        take_scalar(place, (const char *)event->data.scalar.value, submitters);
        break;
    case YAML_ALIAS_EVENT:
        break;
    default:
        return;
    }
    place->at_value[place->depth] = !place->at_value[place->depth];
}

static bool take_events(yaml_parser_t *parser, Submitters *submitters)
{
    Place place = {0};
    bool ended = false;
    yaml_event_t event;
    while (!ended && place.depth < DEEPEST && yaml_parser_parse(parser, &event)) {
        ended = event.type == YAML_STREAM_END_EVENT;
        take_event(&place, &event, submitters);
        yaml_event_delete(&event);
    }
    for (size_t i = 0; i < COUNT_OF(place.keys); i++)
        text_free(&place.keys[i]);
    return ended;
}

bool submitters_read(const char *path, Submitters *submitters, Problem *problem)
{
    Lines lines = {.file = fopen(path, "rb")};
    if (lines.file == NULL)
        return FAIL(problem, "cannot read %s: %s. Check its permissions.", path, strerror(errno));
    yaml_parser_t parser;
    yaml_parser_initialize(&parser);
    yaml_parser_set_input(&parser, read_lines, &lines);
    const bool read =
        take_events(&parser, submitters) ||
        FAIL(problem,
             GRADESCOPE_LIST " is damaged near line %zu (%s). Export the submissions again, or "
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
    }
    LIST_FREE(submitters);
}
