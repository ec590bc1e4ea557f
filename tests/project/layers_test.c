/* Includes run one way: cli -> grading -> view -> lab -> physics -> the public headers. */
#include "support/support.h"

typedef struct Rule {
    const char *folder;
    const char *forbidden; /* starts of included names, with spaces between */
} Rule;

#define OPENGL " glad/ GLFW/ EGL/ GL/"
#define ALL_LAYERS "cli/ grading/ view/ lab/ physics/ base/ ../"

static const Rule rules[] = {
    {"framework/cli", "../" OPENGL},
    {"framework/grading", "cli/ ../" OPENGL},
    {"framework/view", "cli/ grading/ ../"},
    {"framework/lab", "cli/ grading/ view/ ../" OPENGL},
    {"framework/base", "cli/ grading/ view/ lab/ physics/ hooke/ ../" OPENGL},
    {"framework/physics", "cli/ grading/ view/ lab/ base/ unistd.h ../" OPENGL},
    {"framework/include", ALL_LAYERS OPENGL},
    {"worksheets", "cli/ grading/ view/ physics/ ../" OPENGL},
    {"scenes", ALL_LAYERS OPENGL},
    {"solutions", ALL_LAYERS OPENGL},
    {"examples", ALL_LAYERS OPENGL},
};

static void check_file(const char *path, const Strings *forbidden)
{
    const char *source = read_file(path);
    for (const char *line = strstr(source, "#include "); line != NULL; line = strstr(line + 1, "#include ")) {
        const char *name = line + strlen("#include <");
        for (size_t i = 0; i < forbidden->count; i++)
            ck_assert_msg(!string_starts_with(name, forbidden->items[i]), "%s includes %s", path,
                          forbidden->items[i]);
    }
}

START_TEST(no_layer_includes_one_above_it)
{
    Strings files = {0};
    Strings forbidden = {0};
    strings_split(&forbidden, rules[_i].forbidden, ' ');
    ck_assert(folder_list_deep(rules[_i].folder, &files, NULL) && files.count > 0);
    for (size_t i = 0; i < files.count; i++)
        if (string_ends_with(files.items[i], ".c") || string_ends_with(files.items[i], ".h"))
            check_file(path_of("%s/%s", rules[_i].folder, files.items[i]).text, &forbidden);
    strings_free(&files);
    strings_free(&forbidden);
}

Suite *layers_suite(void)
{
    Suite *suite = suite_create("layers");
    TCase *tests = tcase_create("layers");
    tcase_add_loop_test(tests, no_layer_includes_one_above_it, 0, (int)COUNT_OF(rules));
    suite_add_tcase(suite, tests);
    return suite;
}
