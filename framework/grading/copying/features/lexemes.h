/* The tokens of an answer, with the signs of "+=" and the parts of "1.5e-3f" put together again. */
#ifndef GRADING_COPYING_FEATURES_LEXEMES_H
#define GRADING_COPYING_FEATURES_LEXEMES_H

#include "base/text.h"
#include "grading/copying/features/features.h"

typedef enum LexemeKind {
    LEXEME_END,
    LEXEME_WORD,
    LEXEME_NUMBER,
    LEXEME_STRING,
    LEXEME_SIGN,
} LexemeKind;

typedef struct Lexeme {
    LexemeKind kind;
    const char *start; /* points into the code */
    Span span;
    uint64_t hash;
    bool starts_line;
    bool is_own_name; /* the author has declared it; set by find_structure() */
} Lexeme;

typedef LIST(Lexeme) Lexemes;

/* The last one is LEXEME_END. */
Lexemes lexemes_in_answer(const Text *code);

static inline bool lexeme_is(const Lexeme *lexeme, const char *text)
{
    const size_t length = lexeme->span.end - lexeme->span.start;
    return lexeme->start[0] == text[0] && strncmp(lexeme->start, text, length) == 0 && text[length] == '\0';
}

/* `texts` ends with NULL. */
bool lexeme_is_one_of(const Lexeme *lexeme, const char *const *texts);
/* Whether it is x, y, z or w. */
bool lexeme_is_component(const Lexeme *lexeme);

#endif
