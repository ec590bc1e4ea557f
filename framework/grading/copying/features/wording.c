/* Both code and comments are cut into k-grams, which are overlapping runs of k tokens or words. */
#include "grading/copying/features/wording.h"

#include "base/random.h"

#include <ctype.h>

enum {
    PHRASE_LENGTH = 6,  /* lexemes */
    COMMENT_LENGTH = 3, /* words */
    MIN_WORD_LENGTH = 3 /* shorter ones are skipped, and with them the formulas that everybody copies down */
};

typedef struct Word {
    uint64_t hash;
    Span span;
} Word;

typedef LIST(Word) Words;

static void add_k_grams(const Words *words, size_t k, FeatureKind kind, Features *features)
{
    for (size_t first = 0; first + k <= words->count; first++) {
        const Word *run = &words->items[first];
        uint64_t hash = 0;
        for (size_t i = 0; i < k; i++)
            hash = hash_pair(hash, run[i].hash);
        features_add(features, kind, hash, (Span){run[0].span.start, run[k - 1].span.end});
    }
}

void find_phrases(const Lexemes *lexemes, Features *features)
{
    static const char *const layout[] = {"{", "}", "const", NULL};
    Words words = {0};
    FOR_EACH (const Lexeme, lexeme, lexemes) {
        const bool is_anonymous =
            lexeme->is_own_name || lexeme->kind == LEXEME_STRING || lexeme_is_component(lexeme);
        if (lexeme->kind != LEXEME_END && !lexeme_is_one_of(lexeme, layout))
            LIST_ADD(&words, (Word){is_anonymous ? 0 : lexeme->hash, lexeme->span});
    }
    add_k_grams(&words, PHRASE_LENGTH, FEATURE_PHRASE, features);
    LIST_FREE(&words);
}

static bool is_letter(char character)
{
    return isalnum((unsigned char)character) || (unsigned char)character >= 0x80;
}

static Words words_in(const char *text, Span span, uint32_t min_length)
{
    Words words = {0};
    for (uint32_t at = span.start; at < span.end; at++) {
        Word word = {.span = {at, at}};
        for (; at < span.end && is_letter(text[at]); word.span.end = ++at)
            word.hash = hash_pair(word.hash, (uint64_t)tolower((unsigned char)text[at]));
        if (word.span.end >= word.span.start + min_length)
            LIST_ADD(&words, word);
    }
    return words;
}

static void add_comment(const Text *code, Span span, Features *features)
{
    Words words = words_in(text_string(code), span, MIN_WORD_LENGTH);
    add_k_grams(&words, COMMENT_LENGTH, FEATURE_COMMENT, features);
    LIST_FREE(&words);
}

/* Any words between two lexemes are in a comment. */
void find_comments(const Text *code, const Lexemes *lexemes, Features *features)
{
    uint32_t previous_end = 0;
    FOR_EACH (const Lexeme, lexeme, lexemes) {
        add_comment(code, (Span){previous_end, lexeme->span.start}, features);
        if (lexeme->kind == LEXEME_STRING)
            add_comment(code, lexeme->span, features);
        previous_end = lexeme->span.end;
    }
}

void find_quotations(const Text *prose, Features *features)
{
    const Span whole = {0, (uint32_t)prose->length};
    add_comment(prose, whole, features);
    Words words = words_in(text_string(prose), whole, 1);
    FOR_EACH (const Word, word, &words)
        features_add(features, FEATURE_NAME,
                     hash_bytes(0, prose->chars + word->span.start, word->span.end - word->span.start),
                     word->span);
    LIST_FREE(&words);
}
