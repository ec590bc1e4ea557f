/* A student types `make` once. After that the copy follows new sheets and corrections by itself, and it
 * recovers from a build that was interrupted. */
#include "support/support.h"

#include <hooke/hook_table.h>
#include <unistd.h>

#define MAKE_WORDS "make", "-j2", "OPENGL=0"
#define IN_COPY(...) RUN_IN(copy.text, __VA_ARGS__)
#define SHELL(script) ASSERT_STATUS(IN_COPY("sh", "-ec", script), 0)

#define REBUILDING "rebuilding itself"
#define OLD_DATE "200101010000"

static Path built; /* a handout of sheet 1, built */
static Path copy;  /* each test's own copy of that, in another folder */

static Path in_copy(const char *name)
{
    return path_of("%s/%s", copy.text, name);
}

/* No script has its run bit, as after a download on Windows. */
static void build_sheet_1(void)
{
    use_compiler_cache();
    built = scratch_folder();
    ASSERT_STATUS(HOOKE("handout", "1", built.text), 0);
    ASSERT_STATUS(RUN("find", built.text, "-type", "f", "-exec", "chmod", "a-x", "{}", "+"), 0);
    ASSERT_STATUS(RUN_IN(built.text, MAKE_WORDS), 0);
}

static void copy_the_built_handout(void)
{
    use_compiler_cache();
    unsetenv("HOOKE_NO_REBUILD");
    copy = path_of("%s/Zoë's lab", scratch_folder().text);
    ASSERT_STATUS(RUN("cp", "-a", built.text, copy.text), 0);
}

static void edit_with_date(const char *file, const char *old, const char *replacement, const char *date)
{
    replace_in_file(in_copy(file).text, old, replacement);
    ASSERT_STATUS(IN_COPY("touch", "-t", date, file), 0);
}

/* An edit that changes what `./hooke --help` prints. */
static void correct_the_help(const char *date)
{
    edit_with_date("framework/cli/help.c", "New here?", "Corrected!", date);
}

static void assert_works(void)
{
    copy_folder("solutions/sheet1", in_copy("assignments/sheet1").text);
    const Run run = IN_COPY("./hooke", "check", "1.1");
    ASSERT_STATUS(run, 0);
    ck_assert_str_eq(run.errors, "");
}

/* ---- New sheets ---- */

static void hand_out_by_git(const char *sheet)
{
    const Path published = scratch_folder();
    SHELL("git init -q -b main; git config user.name Test; git config user.email test@example.org;"
          "git config commit.gpgsign false; git add .; git commit -q -m Work");
    ASSERT_STATUS(RUN("git", "clone", "-q", copy.text, published.text), 0);
    ASSERT_STATUS(RUN("cp", in_copy(".git/config").text, path_of("%s/.git", published.text).text), 0);
    ASSERT_STATUS(HOOKE("handout", sheet, published.text), 0);
    ASSERT_STATUS(RUN_IN(published.text, "sh", "-ec", "git add .; git commit -q -m Next"), 0);
    ASSERT_STATUS(IN_COPY("git", "pull", "-q", "--ff-only", published.text, "main"), 0);
}

/* Like unzipping, this writes every file again with the date that it has in the archive. */
static void hand_out_with_old_dates(const char *sheet)
{
    const Path fresh = scratch_folder();
    ASSERT_STATUS(HOOKE("handout", sheet, fresh.text), 0);
    ASSERT_STATUS(RUN("find", fresh.text, "-exec", "touch", "-t", OLD_DATE, "{}", "+"), 0);
    ASSERT_STATUS(RUN_IN(fresh.text, "cp", "-Rp", ".", copy.text), 0);
}

START_TEST(a_copy_goes_from_sheet_1_to_sheet_8_with_one_make)
{
    /* The build must keep its own settings, whatever the student's shell has by now. */
    setenv("CC", "false", 1);
    setenv("OPENGL", "1", 1);
    setenv("CFLAGS", "--no-such-flag", 1);
    for (int number = 1; number <= HK_LAST_SHEET; number++) {
        const Path sheet = path_of("%d", number);
        SHELL("touch build/before");
        if (number == 3 || number == 8)
            hand_out_by_git(sheet.text);
        else if (number == 4 || number == 6)
            hand_out_with_old_dates(sheet.text);
        else if (number > 1)
            ASSERT_STATUS(HOOKE("handout", sheet.text, copy.text), 0);

        const Path task = path_of("%d.1", number);
        const Run first = IN_COPY("./hooke", "check", task.text, "--json");
        ASSERT_STATUS(first, 1);
        ck_assert(string_starts_with(first.output, "{\"format\"") && string_ends_with(first.output, "]}\n"));
        ASSERT_HAS(first.output, "\"status\": \"todo\"");
        ck_assert_int_eq(strstr(first.errors, REBUILDING) != NULL, number > 1);
        /* Apart from the new sheet's checks, only the table of all checks is compiled. */
        const Run compiled = IN_COPY("find", "build", "-name", "*.o", "-newer", "build/before", "!", "-path",
                                     path_of("*/sheet%d/*", number).text);
        ck_assert_str_eq(compiled.output, number > 1 ? "build/framework/checker/cases/checks.o\n" : "");

        copy_folder(path_of("solutions/sheet%d", number).text,
                    in_copy(path_of("assignments/sheet%d", number).text).text);
        const Run solved = IN_COPY("./hooke", "check", task.text);
        ASSERT_STATUS(solved, 0);
        ck_assert_str_eq(solved.errors, "");
    }
    ASSERT_HAS(IN_COPY("./hooke", "run").errors, "built without OpenGL");
}

/* The runner was built before there was a header for the joints' hooks. */
START_TEST(a_built_copy_gains_the_engine_of_a_later_sheet)
{
    ASSERT_STATUS(HOOKE("handout", "10", copy.text), 0);
    copy_folder("solutions/sheet10", in_copy("assignments/sheet10").text);
    const Run run = IN_COPY("./hooke", "check", "10", "--json");
    ASSERT_STATUS(run, 0);
    ASSERT_HAS(run.output, "{\"number\": 120, \"status\": \"match\"");
}

/* ---- Corrections ---- */

START_TEST(a_correction_takes_effect_whatever_its_date)
{
    correct_the_help(_i == 0 ? OLD_DATE : "203701010000");
    ASSERT_HAS(IN_COPY("./hooke", "--help").output, "Corrected!");
    assert_works();
    ASSERT_LACKS(IN_COPY(MAKE_WORDS).output, "compile");
}

START_TEST(a_corrected_header_takes_effect_from_any_folder_and_keeps_a_trace_clean)
{
    edit_with_date("framework/cli/run_report.h", "#endif", "#pragma message \"Corrected!\"\n#endif",
                   OLD_DATE);
    const Run rebuilt = RUN_IN(in_copy("scenes").text, "./../hooke", "trace", "2", "--seconds", "0.1");
    ASSERT_STATUS(rebuilt, 0);
    ASSERT_HAS(rebuilt.errors, "Corrected!");
    ck_assert(string_is(rebuilt.output, IN_COPY("./hooke", "trace", "2", "--seconds", "0.1").output));
}

START_TEST(a_file_that_an_unzipped_handout_has_renamed_is_set_aside)
{
    SHELL("cp framework/cli/help.c framework/cli/usage.c; echo 'extern int mine;' > framework/cli/mine.c");
    replace_in_file(in_copy(".handout").text, "[framework/cli/help.c]", "[framework/cli/usage.c]");
    const Run run = IN_COPY("./hooke", "--help");
    ASSERT_STATUS(run, 0);
    ASSERT_HAS(run.errors, "earlier-edits/");
    SHELL("cmp earlier-edits/*/framework/cli/help.c framework/cli/usage.c; test -f framework/cli/mine.c");
}

START_TEST(a_removed_source_leaves_the_program)
{
    folder_remove(in_copy("framework/base/zip.c").text);
    ASSERT_HAS(IN_COPY("./hooke", "--help").errors, "zip_");
}

START_TEST(commands_that_start_together_build_once)
{
    correct_the_help(OLD_DATE);
    const Run run = IN_COPY("sh", "-c", "for i in 1 2 3; do ./hooke --help | grep -c Corrected & done; wait");
    ck_assert_str_eq(run.output, "1\n1\n1\n");
    const char *first = strstr(run.errors, REBUILDING);
    ck_assert_ptr_nonnull(first);
    ASSERT_LACKS(first + 1, REBUILDING);
}

START_TEST(a_failed_rebuild_says_why_and_what_to_do)
{
    replace_in_file(in_copy("framework/cli/help.c").text, "#include", "not C\n#include");
    const Run run = IN_COPY("./hooke", "check", "1.1", "--json");
    ASSERT_STATUS(run, 2);
    ck_assert_str_eq(run.output, "");
    ASSERT_HAS(run.errors, "framework/cli/help.c:");
    ASSERT_HAS(run.errors, "HOOKE_NO_REBUILD=1");
    ASSERT_LACKS(strstr(run.errors, REBUILDING) + 1, REBUILDING);
    ASSERT_STATUS(IN_COPY("env", "HOOKE_NO_REBUILD=1", "./hooke", "check", "1.1"), 1);
    replace_in_file(in_copy("framework/cli/help.c").text, "not C\n", "");
    assert_works();
}

START_TEST(an_installed_program_and_a_read_only_copy_never_build)
{
    correct_the_help(OLD_DATE);
    SHELL("mkdir -p libexec/hooke; cp build/hooke build/hooke-runner libexec/hooke; chmod a-w . build");
    const Run installed = IN_COPY("./libexec/hooke/hooke", "--help");
    /* Root may write anywhere, unless it gives up that right. */
    const Run read_only = geteuid() == 0
                              ? IN_COPY("setpriv", "--bounding-set=-dac_override", "./hooke", "--help")
                              : IN_COPY("./hooke", "--help");
    SHELL("chmod u+w . build");
    ASSERT_HAS(installed.output, "New here?");
    ASSERT_HAS(read_only.output, "New here?");
    ck_assert_str_eq(installed.errors, "");
    ck_assert_str_eq(read_only.errors, "");
}

/* ---- Interrupted builds ---- */

static const char *const OUTPUTS[] = {"framework/physics/step.o",
                                      "framework/cli/help.d",
                                      "libbase.a",
                                      "generated/calls.h",
                                      "generated/hook_adapters.c",
                                      "generated/checks.inc",
                                      "generated/precompiled-O0.h",
                                      "generated/precompiled-O2.h.gch",
                                      "hooke",
                                      "hooke-runner"};

START_TEST(make_replaces_outputs_that_are_empty_or_cut_short)
{
    const off_t size = _i == 0 ? 0 : 61;
    for (size_t i = 0; i < COUNT_OF(OUTPUTS); i++)
        ck_assert_int_eq(truncate(path_of("%s/build/%s", copy.text, OUTPUTS[i]).text, size), 0);
    /* The draft of a writer that is still running stays, but make must not read it. */
    write_file(path_of("%s/build/draft-%ld.deps", copy.text, (long)getpid()).text, "build/hooke: cut-sho");
    ASSERT_STATUS(IN_COPY(MAKE_WORDS), 0);
    for (size_t i = 0; i < COUNT_OF(OUTPUTS); i++)
        ASSERT_STATUS(IN_COPY("sh", "-c", "test $(wc -c < build/$0) -gt 61", OUTPUTS[i]), 0);
    assert_works();
}

START_TEST(hooke_replaces_a_damaged_runner)
{
    assert_works();
    ck_assert_int_eq(truncate(in_copy("build/hooke-runner").text, 5000), 0);
    ASSERT_STATUS(IN_COPY("./hooke", "check", "1.1"), 0);
}

/* Takes the place of the compiler or the archiver. If its arguments contain $KILL_AT, it cuts short what it
 * has written, and kills the whole build. */
static const char KILLER[] = "#!/bin/sh\n"
                             "PATH=${PATH#*:} \"${0##*/}\" \"$@\" || exit\n"
                             "case \"$*\" in *\"$KILL_AT\"*) ;; *) exit 0 ;; esac\n"
                             "for word; do\n"
                             "    case $last in -o | -MF | qcs) truncate -s 100 \"$word\" ;; esac\n"
                             "    last=$word\n"
                             "done\n"
                             "kill -KILL 0\n";

static const char *const KILL_POINTS[] = {"-x c-header", "-c framework/cli/help.c", "qcs", "libhost.a build/",
                                          "-rdynamic"};

START_TEST(a_killed_make_is_finished_by_the_next_command)
{
    correct_the_help(OLD_DATE);
    SHELL("mkdir bin; rm build/libbase.a");
    write_file(in_copy("bin/ar").text, KILLER);
    SHELL("chmod +x bin/ar; cp bin/ar bin/ccache");
    for (size_t i = 0; i < COUNT_OF(KILL_POINTS); i++) {
        const Path path = path_of("PATH=%s:%s", in_copy("bin").text, getenv("PATH"));
        const Path point = path_of("KILL_AT=%s", KILL_POINTS[i]);
        ASSERT_STATUS(IN_COPY("env", path.text, point.text, "make", "OPENGL=0"), -1);
    }
    ASSERT_HAS(IN_COPY("./hooke", "--help").output, "Corrected!");
    assert_works();
}

/* A limit on the size of files makes writing fail, as a full disk does. */
START_TEST(a_make_that_could_not_write_is_finished_by_the_next_command)
{
    correct_the_help(OLD_DATE);
    static const size_t limits[] = {1000, 100000};
    for (size_t i = 0; i < COUNT_OF(limits); i++) {
        const ProcessOptions options = {.folder = copy.text, .file_size = limits[i]};
        ASSERT_STATUS(run_words(&options, (const char *[]){MAKE_WORDS, NULL}), 2);
    }
    ASSERT_HAS(IN_COPY("./hooke", "--help").output, "Corrected!");
    assert_works();
}

/* ---- Other systems ---- */

START_TEST(make_run_needs_no_run_bits)
{
    /* Without OpenGL, the last script gets as far as asking for a picture. */
    unsetenv("DISPLAY");
    unsetenv("WAYLAND_DISPLAY");
    ASSERT_HAS(IN_COPY(MAKE_WORDS, "run").errors, "`shot` draws");
}

START_TEST(a_folder_that_clang_built_can_be_moved)
{
    static const char *const words[] = {MAKE_WORDS, "CC=clang", "build/framework/cli/arguments.o", NULL};
    ASSERT_STATUS(run_words(&(ProcessOptions){.folder = copy.text}, words), 0);
    edit_with_date("framework/cli/arguments.c", "#include", "\n#include", OLD_DATE);
    const Path moved = path_of("%s/moved", scratch_folder().text);
    ASSERT_STATUS(RUN("mv", copy.text, moved.text), 0);
    const Run run = run_words(&(ProcessOptions){.folder = moved.text}, words);
    ASSERT_STATUS(run, 0);
    ASSERT_HAS(run.output, "arguments.c");
}

/* No current distribution has make 3.81, so this only pretends to be it. */
START_TEST(apples_make_hands_over_to_gmake_or_says_how_to_get_it)
{
    const Path path = path_of("PATH=%s:%s", in_copy("bin").text, getenv("PATH"));
    write_file(in_copy("bin/gmake").text, "#!/bin/sh\necho GNU Make 4.4 was given \"$@\"\n");
    SHELL("chmod +x bin/gmake");
    const Run handed_over = IN_COPY("env", path.text, "make", "MAKE_VERSION=3.81", "clean", "run");
    ASSERT_STATUS(handed_over, 0);
    ck_assert_str_eq(handed_over.output, "GNU Make 4.4 was given --no-print-directory clean run\n");

    write_file(in_copy("bin/gmake").text, "#!/bin/sh\nexit 127\n");
    const Run refused = IN_COPY("env", path.text, "make", "MAKE_VERSION=3.81");
    ASSERT_STATUS(refused, 2);
    ASSERT_HAS(refused.errors, "`brew install make`, which installs it as gmake");
}

Suite *rebuild_suite(void)
{
    TCase *tests = tcase_create("rebuild");
    tcase_set_tags(tests, NO_SANITIZED_CODE);
    tcase_add_unchecked_fixture(tests, build_sheet_1, NULL);
    tcase_add_checked_fixture(tests, copy_the_built_handout, NULL);
    tcase_add_test(tests, a_copy_goes_from_sheet_1_to_sheet_8_with_one_make);
    tcase_add_test(tests, a_built_copy_gains_the_engine_of_a_later_sheet);
    tcase_add_loop_test(tests, a_correction_takes_effect_whatever_its_date, 0, 2);
    tcase_add_test(tests, a_corrected_header_takes_effect_from_any_folder_and_keeps_a_trace_clean);
    tcase_add_test(tests, a_file_that_an_unzipped_handout_has_renamed_is_set_aside);
    tcase_add_test(tests, a_removed_source_leaves_the_program);
    tcase_add_test(tests, commands_that_start_together_build_once);
    tcase_add_test(tests, a_failed_rebuild_says_why_and_what_to_do);
    tcase_add_test(tests, an_installed_program_and_a_read_only_copy_never_build);
    tcase_add_loop_test(tests, make_replaces_outputs_that_are_empty_or_cut_short, 0, 2);
    tcase_add_test(tests, hooke_replaces_a_damaged_runner);
    tcase_add_test(tests, a_killed_make_is_finished_by_the_next_command);
    tcase_add_test(tests, a_make_that_could_not_write_is_finished_by_the_next_command);
    tcase_add_test(tests, make_run_needs_no_run_bits);
    tcase_add_test(tests, a_folder_that_clang_built_can_be_moved);
    tcase_add_test(tests, apples_make_hands_over_to_gmake_or_says_how_to_get_it);
    Suite *suite = suite_create("rebuild");
    suite_add_tcase(suite, tests);
    return suite;
}
