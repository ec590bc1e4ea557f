/* The checker's files: keys, and the lists of mistakes. */
#include "base/random.h"
#include "check/trial.h"
#include "course/mistakes.h"
#include "host/checking/key_files.h"

static Text bytes_of(const char *path)
{
    Text bytes = {0};
    ck_assert(file_read(path, &bytes, NULL));
    return bytes;
}

static void assert_saves_as_public_key(const Trial *trial)
{
    const Path saved = path_of("%s/saved.key", scratch_folder().text);
    ck_assert(key_save(trial->key, saved.text, NULL));
    Text ours = bytes_of(saved.text);
    Text public = bytes_of(key_path(&trial->course, trial->task).text);
    ck_assert(ours.length == public.length && memcmp(ours.chars, public.chars, ours.length) == 0);
    text_free(&ours);
    text_free(&public);
}

START_TEST(one_seed_gives_one_key_and_loading_loses_nothing)
{
    Trial *trial = trial_of_task("3.2");
    assert_saves_as_public_key(trial);
    trial_reseed(trial, PUBLIC_SEED);
    assert_saves_as_public_key(trial);
    trial_free(trial);
}
END_TEST

static void assert_refused(const char *bytes, size_t count, const char *reason)
{
    Problem problem;
    const Path path = path_of("%s/bad.key", scratch_folder().text);
    ck_assert(file_write(path.text, bytes, count, NULL));
    ck_assert_ptr_null(key_load(path.text, &problem));
    ASSERT_HAS(problem.message, reason);
    ASSERT_HAS(problem.message, "Run `make`");
}

START_TEST(bad_keys_are_refused_with_the_reason)
{
    Text key = bytes_of("recorded/keys/3.1.key");
    assert_refused("", 0, "not an answer key");
    assert_refused("hooke key 2\n", 12, "newer Hooke");
    assert_refused(key.chars, key.length / 2, "damaged");
    key.chars[key.length / 2] ^= 1;
    assert_refused(key.chars, key.length, "damaged");
    text_free(&key);
}
END_TEST

/* Damage that the hash does not give away must still do no harm. */
START_TEST(scrambled_keys_load_or_are_refused)
{
    const Path path = path_of("%s/scrambled.key", scratch_folder().text);
    Random random = {1};
    int refused = 0;
    for (int round = 0; round < 100; round++) {
        Text bytes = bytes_of("recorded/keys/3.3.key");
        const size_t end = bytes.length - sizeof(uint32_t);
        for (int i = 0; i < 5; i++)
            bytes.chars[random_below(&random, end)] = (char)random_next(&random);
        const uint64_t hash = hash_bytes(0, bytes.chars, end);
        for (size_t i = 0; i < sizeof(uint32_t); i++)
            bytes.chars[end + i] = (char)(hash >> (8 * i));
        ck_assert(file_write_text(path.text, &bytes, NULL));
        Key *key = key_load(path.text, NULL);
        refused += key == NULL;
        key_free(key);
        text_free(&bytes);
    }
    ck_assert(refused > 0 && refused < 100);
}
END_TEST

#define WORDS "format = 1\n[slip]\nexplanation = e\nnudge = n\n"
static const char *const BAD_LISTS[][2] = {
    {WORDS "scene = 7\nreplace = no such text\nwith = x\n", "spring.txt:6: this text appears 0 times"},
    {WORDS "scene = 7\nreplace = tension\nwith = x\n", "spring.txt:6: this text appears 4 times"},
    {WORDS "scene = 7\nreplace = 1.0f\n", "spring.txt:6: a line `with"},
    {WORDS "replace = 1.0f\nwith = x\n", "spring.txt:2: [slip] needs"},
    {WORDS "scene = seven\nreplace = 1.0f\nwith = x\n", "spring.txt:5: \"seven\" is not"},
    {"format = 1\n[slip 2]\nreplace = 1.0f\nwith = x\n", "spring.txt:2: there is no [slip]"},
};

START_TEST(bad_list_of_mistakes_is_refused_with_its_line)
{
    const Course course = {.root = scratch_folder()};
    const Task task = {.file = "sheet3/spring.c"};
    write_file(path_of("%s/solutions/sheet3/spring.c", course.root.text).text,
               read_file("solutions/sheet3/spring.c"));
    write_file(path_of("%s/solutions/mistakes/spring.txt", course.root.text).text, BAD_LISTS[_i][0]);
    Mistakes mistakes = {0};
    Problem problem;
    ck_assert(!mistakes_read(&mistakes, &course, &task, &problem));
    ASSERT_HAS(problem.message, BAD_LISTS[_i][1]);
    mistakes_free(&mistakes);
}
END_TEST

Suite *files_suite(void)
{
    Suite *suite = suite_create("files");
    if (tasks_are_chosen())
        return suite;
    TCase *tests = tcase_create("files");
    tcase_add_test(tests, one_seed_gives_one_key_and_loading_loses_nothing);
    tcase_add_test(tests, bad_keys_are_refused_with_the_reason);
    tcase_add_test(tests, scrambled_keys_load_or_are_refused);
    tcase_add_loop_test(tests, bad_list_of_mistakes_is_refused_with_its_line, 0, COUNT_OF(BAD_LISTS));
    suite_add_tcase(suite, tests);
    return suite;
}
