/* Joining neighbouring tokens. */
#include "grading/copying/features/lexemes.h"

#include "base/random.h"
#include "base/tokens.h"

#include <ctype.h>

static bool is_in_word(char character)
{
    return isalnum((unsigned char)character) || character == '_' || (unsigned char)character >= 0x80;
}

static LexemeKind kind_of(Token token)
{
    if (token.kind == TOKEN_END)
        return LEXEME_END;
    if (token.kind == TOKEN_STRING)
        return LEXEME_STRING;
    if (isdigit((unsigned char)token.start[token.start[0] == '.' ? 1 : 0]))
        return LEXEME_NUMBER;
    return is_in_word(token.start[0]) ? LEXEME_WORD : LEXEME_SIGN;
}

static size_t length_of(Token token, LexemeKind kind)
{
    const char *at = token.start;
    size_t length = token.length;
    if (kind == LEXEME_SIGN && length == 1) {
        const bool is_pair = (at[1] == '=' && strchr("+-*/%<>=!&|^", at[0]) != NULL) ||
                             (at[1] == at[0] && strchr("+-<>&|", at[0]) != NULL) ||
                             (at[0] == '-' && at[1] == '>');
        return is_pair ? 2 : 1;
    }
    while (kind == LEXEME_WORD && is_in_word(at[length]))
        length++;
    while (kind == LEXEME_NUMBER && (is_in_word(at[length]) || at[length] == '.' ||
                                     ((at[length] == '-' || at[length] == '+') && at[length - 1] == 'e')))
        length++;
    return length;
}

Lexemes lexemes_in_answer(const Text *code)
{
    Lexemes lexemes = {0};
    for (Token token = token_first(code);; token = token_after(token)) {
        const LexemeKind kind = kind_of(token);
        token.length = length_of(token, kind);
        const uint32_t start = (uint32_t)(token.start - text_string(code));
        LIST_ADD(&lexemes, (Lexeme){.kind = kind,
                                    .start = token.start,
                                    .span = {start, start + (uint32_t)token.length},
                                    .hash = hash_bytes(0, token.start, token.length),
                                    .starts_line = token.starts_line});
        if (kind == LEXEME_END)
            return lexemes;
    }
}

bool lexeme_is_one_of(const Lexeme *lexeme, const char *const *texts)
{
    while (*texts != NULL && !lexeme_is(lexeme, *texts))
        texts++;
    return *texts != NULL;
}

bool lexeme_is_component(const Lexeme *lexeme)
{
    return lexeme->span.end == lexeme->span.start + 1 && strchr("xyzw", lexeme->start[0]) != NULL;
}
