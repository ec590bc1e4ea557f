/* Reading source files in any encoding, and writing a roster back in the encoding that it came in. */
#include "support/support.h"

#include "platform/encoding.h"

typedef struct Sample {
    const char *bytes;
    size_t count;
    const char *text; /* what the bytes mean, in UTF-8 */
} Sample;

#define BYTES(literal) literal, sizeof(literal) - 1

static const Sample SOURCE_FILES[] = {
    {BYTES(""), ""},
    {BYTES("a\r\nb\rc\n\r"), "a\nb\nc\n\n"},
    {BYTES("\xEF\xBB\xBFZo\xC3\xAB"), "Zoë"},
    /* Stray bytes are read as Latin-1. So are a surrogate, a number beyond Unicode, and a cut character. */
    {BYTES("\xC3\xA4 \xE4 \xC3\xB6"), "ä ä ö"},
    {BYTES("\xED\xA1\xA1"), "í¡¡"},
    {BYTES("\xF4\xA1\xA1\xA1"), "ô¡¡¡"},
    {BYTES("x\xE2\xA1"), "xâ¡"},
    /* UTF-16 in both byte orders, with and without a mark. */
    {BYTES("\xFF\xFE\xE4\0\r\0\n\0"), "ä\n"},
    {BYTES("\xFE\xFF\0\xE4\0\r\0\n"), "ä\n"},
    {BYTES("x\0\x3D\xD8\0\xDE"), "x\U0001F600"},
    {BYTES("\0x\xD8\x3D\xDE\0"), "x\U0001F600"},
    /* Either half of a surrogate pair by itself, and an odd byte at the end. */
    {BYTES("x\0\x3D\xD8y\0\0\xDEz\0\x3D\xD8"), "xyz"},
    {BYTES("x\0\x3D\xD8\x3D\xD8\0\xDEy"), "x\U0001F600"},
};

START_TEST(a_source_file_is_read_as_well_as_possible)
{
    const Sample *sample = &SOURCE_FILES[_i];
    const Path path = path_of("%s/source.c", scratch_folder().text);
    ck_assert(file_write(path.text, sample->bytes, sample->count, NULL));
    Text text = {0};
    ck_assert(read_as_utf8(path.text, &text, NULL));
    ck_assert_str_eq(text_string(&text), sample->text);
    ck_assert_uint_eq(text.length, strlen(sample->text));
    text_free(&text);
}

START_TEST(a_source_file_may_have_4_megabytes_and_no_more)
{
    const size_t limit = 4 << 20;
    char *bytes = allocate(limit + 1, 1);
    for (size_t i = 0; i < limit; i += 2)
        bytes[i] = 'x';
    const Path path = path_of("%s/source.c", scratch_folder().text);
    Text text = {0};
    Problem problem;
    ck_assert(file_write(path.text, bytes, limit, NULL) && read_as_utf8(path.text, &text, NULL));
    ck_assert_uint_eq(strspn(text_string(&text), "x"), limit / 2);
    ck_assert(file_write(path.text, bytes, limit + 1, NULL) && !read_as_utf8(path.text, &text, &problem));
    ASSERT_HAS(problem.message, "larger than 4 MB");
    text_free(&text);
    free(bytes);
}

static const Sample ROSTERS[] = {
    {BYTES("Zo\xC3\xAB\r\n"), "Zoë\r\n"},   {BYTES("\xEF\xBB\xBFZo\xC3\xAB"), "Zoë"},
    {BYTES("\xFF\xFEZ\0o\0\xEB\0"), "Zoë"}, {BYTES("\0Z\0o\0\xEB"), "Zoë"},
    {BYTES("\x8Aimon"), "Šimon"},           {BYTES("\xC3\xA4 \xE4"), "Ã¤ ä"},
    {BYTES("\xEB\x81"), "ë\xC2\x81"}, /* 0x81 is not in CP1252, which leaves Latin-1 */
};

START_TEST(a_roster_is_written_back_byte_for_byte)
{
    const Sample *sample = &ROSTERS[_i];
    Text text = {0};
    Text bytes = {0};
    const Charset charset = charset_decode(sample->bytes, sample->count, "CP1252", &text);
    ck_assert_str_eq(text_string(&text), sample->text);
    charset_encode(&text, charset, &bytes);
    ck_assert_uint_eq(bytes.length, sample->count);
    ck_assert_mem_eq(bytes.chars, sample->bytes, sample->count);
    text_free(&text);
    text_free(&bytes);
}

Suite *encoding_suite(void)
{
    Suite *suite = suite_create("encoding");
    TCase *tests = tcase_create("encoding");
    tcase_add_loop_test(tests, a_source_file_is_read_as_well_as_possible, 0, (int)COUNT_OF(SOURCE_FILES));
    tcase_add_test(tests, a_source_file_may_have_4_megabytes_and_no_more);
    tcase_add_loop_test(tests, a_roster_is_written_back_byte_for_byte, 0, (int)COUNT_OF(ROSTERS));
    suite_add_tcase(suite, tests);
    return suite;
}
