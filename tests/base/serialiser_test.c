/* The serialiser: its exact bytes, reading back what it wrote, and damaged input. */
#include "base/serialiser.h"
#include "support/support.h"

typedef struct Record {
    bool flag;
    int number;
    uint64_t hash;
    float exact;
    float rounded;
    char name[8];
    char *sentence;
    LIST(int) numbers;
    double precise;
    Text text;
} Record;

static void serialise_record(Serialiser *serialiser, Record *record)
{
    serialise_bool(serialiser, &record->flag);
    serialise_int(serialiser, &record->number);
    serialise_uint64(serialiser, &record->hash);
    serialise_float(serialiser, &record->exact);
    serialise_rounded(serialiser, &record->rounded, 1, 0.25);
    serialise_char_array(serialiser, record->name, sizeof record->name);
    serialise_string(serialiser, &record->sentence, 100);
    SERIALISE_LENGTH(serialiser, &record->numbers, 10);
    FOR_EACH (int, number, &record->numbers)
        serialise_int(serialiser, number);
    serialise_double(serialiser, &record->precise);
    serialise_text(serialiser, &record->text);
}

static Text write_example(SerialEncoding encoding)
{
    Record record = {true,   -7,      0xFEDCBA9876543210U,   -0.1f, -1.3f,
                     "ball", "a law", {(int[]){4, 5}, 2, 2}, 0.1,   {"a\0b", 3, 0}};
    Text bytes = {0};
    Serialiser serialiser = serialiser_for_writing(encoding, &bytes);
    serialise_record(&serialiser, &record);
    ck_assert(serialiser_finish(&serialiser));
    ck_assert(record.rounded == -1.3f);
    return bytes;
}

static void record_free(Record *record)
{
    free(record->sentence);
    LIST_FREE(&record->numbers);
    text_free(&record->text);
}

/* In these two tests, `_i` is the encoding. */
START_TEST(reading_gives_back_what_was_written)
{
    Text bytes = write_example(_i);
    Record record = {0};
    Serialiser serialiser = serialiser_for_reading(_i, bytes.chars, bytes.length);
    serialise_record(&serialiser, &record);
    ck_assert(serialiser_finish(&serialiser));
    ck_assert(record.flag && record.number == -7 && record.hash == 0xFEDCBA9876543210U);
    ck_assert(record.exact == -0.1f && record.rounded == -1.25f);
    ck_assert_str_eq(record.name, "ball");
    ck_assert_str_eq(record.sentence, "a law");
    ck_assert(record.numbers.count == 2 && record.numbers.items[1] == 5);
    ck_assert(record.precise == 0.1 && record.text.length == 3 && record.text.chars[2] == 'b');
    record_free(&record);
    text_free(&bytes);
}
END_TEST

START_TEST(input_that_ends_early_fails)
{
    Text bytes = write_example(_i);
    for (size_t length = 0; length < bytes.length; length++) {
        Record record = {0};
        Serialiser serialiser = serialiser_for_reading(_i, bytes.chars, length);
        serialise_record(&serialiser, &record);
        ck_assert(!serialiser_finish(&serialiser));
        record_free(&record);
    }
    text_free(&bytes);
}
END_TEST

START_TEST(the_plain_encoding_is_little_endian_and_keeps_to_limits)
{
    Text bytes = {0};
    Serialiser writer = serialiser_for_writing(SERIAL_PLAIN, &bytes);
    serialise_count(&writer, 0x0102, 10);
    serialise_int(&writer, &(int){-2});
    ck_assert(!serialiser_finish(&writer));
    ck_assert_uint_eq(bytes.length, 6);
    ck_assert_mem_eq(bytes.chars, "\x02\x01\xFE\xFF\xFF\xFF", 6);

    Serialiser reader = serialiser_for_reading(SERIAL_PLAIN, bytes.chars, bytes.length);
    ck_assert_uint_eq(serialise_count(&reader, 0, 10), 0);
    ck_assert(!serialiser_finish(&reader));
    text_free(&bytes);
}
END_TEST

START_TEST(the_delta_encoding_stores_steady_motion_as_runs_of_zeros)
{
    Text bytes = {0};
    Serialiser serialiser = serialiser_for_writing(SERIAL_DELTA, &bytes);
    for (int row = 0; row < 52; row++) {
        serialiser_start_row(&serialiser);
        serialise_int(&serialiser, &(int){10 - 3 * row});
    }
    ck_assert(serialiser_finish(&serialiser));
    /* The errors 10 and -3 in zigzag form, each plus 48, and then runs of 48 and of 2 exact predictions. */
    const uint8_t expected[] = {48 + 20, 48 + 5, 48, 2};
    ck_assert_uint_eq(bytes.length, sizeof expected);
    ck_assert_mem_eq(bytes.chars, expected, sizeof expected);
    text_free(&bytes);
}
END_TEST

Suite *serialiser_suite(void)
{
    Suite *suite = suite_create("serialiser");
    TCase *tests = tcase_create("serialiser");
    tcase_add_loop_test(tests, reading_gives_back_what_was_written, SERIAL_PLAIN, SERIAL_DELTA + 1);
    tcase_add_loop_test(tests, input_that_ends_early_fails, SERIAL_PLAIN, SERIAL_DELTA + 1);
    tcase_add_test(tests, the_plain_encoding_is_little_endian_and_keeps_to_limits);
    tcase_add_test(tests, the_delta_encoding_stores_steady_motion_as_runs_of_zeros);
    suite_add_tcase(suite, tests);
    return suite;
}
