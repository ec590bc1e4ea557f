/* Obeys the directives, and expands the macros in the lines between them. */
#include "interpreter/reading/preprocessor.h"

#include "interpreter/reading/macros.h"

enum {
    MAX_FILE_SIZE = 200000 /* bytes */
};

/* The #if directives that are open. */
typedef struct Conditions {
    int depth;
    int skipping_from; /* the depth of the one whose lines are being skipped, or 0 */
    bool was_taken;    /* one of that directive's branches has been read already */
} Conditions;

static void read_code(Preprocessor *preprocessor, const Text *code, bool is_students);

/* A header with `#pragma once` gets a guard like any other: a macro, which is named after its path. */
static void read_header(Preprocessor *preprocessor, const CodeFile *header)
{
    if (macro_named(preprocessor, header->path) != NULL)
        return;
    const Lexeme guard = {.kind = LEXEME_WORD, .text = header->path};
    if (strstr(text_string(&header->code), "#pragma once") != NULL)
        macro_define(preprocessor, &guard, &guard + 1);
    read_code(preprocessor, &header->code, false);
}

static void include(Preprocessor *preprocessor, const Lexeme *from, const Lexeme *to)
{
    Text name = {0};
    text_add(&name, "/");
    for (const Lexeme *at = from; at < to; at++)
        if (at->kind == LEXEME_STRING)
            text_add_bytes(&name, at->text + 1, strcspn(at->text + 1, "\""));
        else if (!lexeme_is(at, "<") && !lexeme_is(at, ">"))
            text_add(&name, at->text);
    const char *ending = name.chars;
    while (string_starts_with(ending, "/../") || string_starts_with(ending, "/./"))
        ending = strchr(ending + 1, '/');
    FOR_EACH (const CodeFile, header, preprocessor->program->headers)
        if (string_ends_with(header->path, ending)) {
            read_header(preprocessor, header);
            break;
        }
    text_free(&name);
}

/* Understands a number, a macro or `defined NAME`, perhaps after a `!`. Anything else counts as false. */
static bool condition_holds(Preprocessor *preprocessor, const Lexeme *directive, const Lexeme *to)
{
    const Lexeme *at = directive + 1;
    const bool is_negated = lexeme_is(directive, "ifndef") || lexeme_is(at, "!");
    at += lexeme_is(at, "!");
    if (lexeme_is(directive, "ifdef") || lexeme_is(directive, "ifndef") || lexeme_is(at, "defined")) {
        while (at < to && (lexeme_is(at, "defined") || lexeme_is(at, "(")))
            at++;
        return (macro_named(preprocessor, at->text) != NULL) != is_negated;
    }
    Lexemes value = {0};
    macros_expand(preprocessor, at, to, &value);
    const bool holds = value.count == 1 && strtod(value.items[0].text, NULL) != 0;
    LIST_FREE(&value);
    return holds != is_negated;
}

static void obey_condition(Preprocessor *preprocessor, const Lexeme *directive, const Lexeme *to,
                           Conditions *open)
{
    const bool is_skipping_this = open->skipping_from == open->depth;
    if (string_starts_with(directive->text, "if")) {
        open->depth++;
        if (open->skipping_from == 0 && !condition_holds(preprocessor, directive, to))
            *open = (Conditions){open->depth, open->depth, false};
    } else if (lexeme_is(directive, "endif")) {
        open->skipping_from = is_skipping_this ? 0 : open->skipping_from;
        open->depth -= open->depth > 0;
    } else if (open->skipping_from == 0) {
        *open = (Conditions){open->depth, open->depth, true};
    } else if (is_skipping_this && !open->was_taken &&
               (lexeme_is(directive, "else") || condition_holds(preprocessor, directive, to))) {
        open->skipping_from = 0;
    }
}

/* `directive` is the word after the #. One that is not known, such as #pragma, is ignored. */
static void obey(Preprocessor *preprocessor, const Lexeme *directive, const Lexeme *to, Conditions *open)
{
    if (string_starts_with(directive->text, "if") || string_starts_with(directive->text, "el") ||
        lexeme_is(directive, "endif"))
        obey_condition(preprocessor, directive, to, open);
    else if (open->skipping_from > 0 || directive + 1 == to)
        return;
    else if (lexeme_is(directive, "define"))
        macro_define(preprocessor, directive + 1, to);
    else if (lexeme_is(directive, "undef"))
        macro_undefine(preprocessor, directive[1].text);
    else if (lexeme_is(directive, "include"))
        include(preprocessor, directive + 1, to);
}

static bool starts_directive(const Lexeme *lexeme)
{
    return lexeme->starts_line && lexeme_is(lexeme, "#");
}

static void read_code(Preprocessor *preprocessor, const Text *code, bool is_students)
{
    if (!preprocessor_may_go_on(preprocessor,
                                code->length > MAX_FILE_SIZE ? code->length : code->length / 20))
        return;
    Lexemes lexemes = lexemes_of(&preprocessor->program->arena, code, is_students);
    Conditions open = {0};
    preprocessor->depth++;
    for (const Lexeme *from = lexemes.items; from->kind != LEXEME_END;) {
        const bool is_directive = starts_directive(from);
        const Lexeme *to = from + 1;
        while (to->kind != LEXEME_END && !(is_directive ? to->starts_line : starts_directive(to)))
            to++;
        if (is_directive && from + 1 < to && preprocessor_may_go_on(preprocessor, 1))
            obey(preprocessor, from + 1, to, &open);
        else if (!is_directive && open.skipping_from == 0)
            macros_expand(preprocessor, from, to, &preprocessor->output);
        from = to;
    }
    preprocessor->depth--;
    LIST_FREE(&lexemes);
}

bool preprocess(Preprocessor *preprocessor, const Text *code, bool is_students)
{
    read_code(preprocessor, code, is_students);
    LIST_ADD(&preprocessor->output, (Lexeme){.kind = LEXEME_END, .text = ""});
    return preprocessor_may_go_on(preprocessor, 0);
}
