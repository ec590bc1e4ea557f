/* What must hold for every task of the course: new content is tested just by being there. */
#include "check/trial.h"
#include "checker/comparison.h"
#include "course/hints.h"
#include "course/mistakes.h"
#include "course/stub.h"
#include "host/recording/key_recorder.h"
#include "host/scenes/run_files.h"
#include "host/scenes/simulation.h"

enum {
    LEAST_MISTAKES = 3,
    LEAST_HINTS = 3,
    OTHER_SEED = 20240,
};

/* For a mistake's free constant: neither of the two values that its key was recorded with. */
static const double SOME_CONSTANT = 0.7;
/* m. At the scenes' scale, this is several pixels. */
static const double VISIBLE_DISTANCE = 0.05;

static Mistakes mistakes_of(const Trial *trial)
{
    Mistakes mistakes = {0};
    Problem problem;
    ck_assert_msg(mistakes_read(&mistakes, &trial->course, trial->task, &problem), "%s", problem.message);
    return mistakes;
}

/* Where recording wrote it, so that it is compiled already. */
static Path file_of(const Trial *trial, const Mistake *mistake)
{
    Path file;
    ck_assert(mistake_write(mistake, SOME_CONSTANT, &trial->host, &file, NULL));
    return file;
}

START_TEST(stub_is_todo_and_solution_passes)
{
    Trial *trial = trial_of_index(_i);
    const Verdict *verdict = judge_file(trial, stub_path(&trial->course, trial->task).text);
    ck_assert_msg(verdict->status == VERDICT_TODO && verdict->points == 0 && verdict->compiler.length == 0,
                  "the stub of %s:\n%.1500s", trial->task->id, trial_story(trial));
    verdict = judge_file(trial, trial_solution(trial).text);
    ck_assert_msg(verdict->status == VERDICT_PASS && verdict->points == verdict->max_points &&
                      verdict->compiler.length == 0,
                  "the solution of %s:\n%.1500s", trial->task->id, trial_story(trial));
    trial_free(trial);
}
END_TEST

START_TEST(doing_nothing_gets_no_other_mistakes_name)
{
    Trial *trial = trial_of_index(_i);
    const Path file = path_of("%s/%s", scratch_folder().text, trial->task->file);
    write_file(file.text, read_file(stub_path(&trial->course, trial->task).text));
    replace_in_file(file.text, "hooks.h>", "hooks.h>\n#undef HK_TODO\n#define HK_TODO()");
    const Verdict *verdict = judge_file(trial, file.text);
    FOR_EACH (const VerdictPart, part, &verdict->parts)
        ck_assert_str_eq(text_string(&part->mistake), string_is(part->hook, "sphere_inertia")
                                                          ? "inertia-sphere-integer-division" /* 2 / 5 is 0 */
                                                          : "no-effect");
    trial_free(trial);
}
END_TEST

static void complain_of_misnamed(Trial *trial, const Mistakes *mistakes, Text *complaints)
{
    FOR_EACH (const Mistake, mistake, mistakes) {
        const Path file = file_of(trial, mistake);
        const Verdict *verdict = judge_file(trial, file.text);
        if (verdict->status < VERDICT_FAIL || verdict->mistake == NULL ||
            !string_is(verdict->mistake, mistake->id))
            text_printf(complaints, "%s (%s) is judged %s, and named %s\n%s", mistake->id, file.text,
                        verdict_status_name(verdict->status),
                        verdict->mistake != NULL ? verdict->mistake : "nothing", trial_story(trial));
    }
}

START_TEST(each_mistake_fails_under_its_own_name)
{
    Trial *trial = trial_of_index(_i);
    Mistakes mistakes = mistakes_of(trial);
    int named = 0;
    FOR_EACH (const Mistake, mistake, &mistakes)
        named += !mistake->is_variant;
    ck_assert_msg(named >= LEAST_MISTAKES, "%s has only %d named mistakes", trial->task->id, named);

    Text complaints = {0};
    complain_of_misnamed(trial, &mistakes, &complaints);
    if (is_thorough()) {
        trial_reseed(trial, OTHER_SEED);
        complain_of_misnamed(trial, &mistakes, &complaints);
    }
    mistakes_free(&mistakes);
    trial_free(trial);
    assert_no_complaints(&complaints);
}
END_TEST

/* Runs the scene only until it has visibly left the reference, within the horizon. */
static bool differs_visibly(Trial *trial, int number, double *furthest)
{
    Scene scene;
    Reference reference;
    Problem problem;
    ck_assert_msg(scene_find(&trial->host, number, &scene, &problem), "%s", problem.message);
    ck_assert_msg(reference_load(&reference, &trial->course, &scene, &problem), "%s", problem.message);
    const double visible = fmax(VISIBLE_DISTANCE, (double)scene.comparison.tolerance);

    Comparison comparison = {0};
    Simulation *simulation = simulation_start(&trial->host, &scene, NULL);
    const Frame *frame = simulation_next(simulation, HUGE_VAL);
    for (; frame != NULL && frame->time <= (double)scene.comparison.horizon;
         frame = simulation_next(simulation, HUGE_VAL)) {
        comparison_add(&comparison, &scene, &reference, frame);
        if (comparison.max_error > visible)
            break;
        simulation_request(simulation, 1, reference.steps_per_sample);
    }
    const Failure *failure = simulation_failure(simulation);
    ck_assert_msg(failure == NULL || failure->kind == FAILURE_NAN, "%.1500s",
                  failure != NULL ? failure->message : "");
    const bool differs = failure != NULL || comparison.max_error > visible;
    *furthest = comparison.max_error;
    simulation_free(simulation);
    reference_free(&reference);
    return differs;
}

START_TEST(each_mistake_shows_in_its_scene)
{
    Trial *trial = trial_of_index(_i);
    trial->host.toolchain.optimise_scenes = false;
    Mistakes mistakes = mistakes_of(trial);
    Text complaints = {0};
    FOR_EACH (const Mistake, mistake, &mistakes) {
        if (mistake->scene == 0 || mistake->is_variant)
            continue;
        double furthest;
        sources_replace(&trial->host.sources, trial->task, file_of(trial, mistake).text);
        if (!differs_visibly(trial, mistake->scene, &furthest))
            text_printf(&complaints, "%s moves scene %d by only %.3g m\n", mistake->id, mistake->scene,
                        furthest);
    }
    mistakes_free(&mistakes);
    trial_free(trial);
    assert_no_complaints(&complaints);
}
END_TEST

static bool looks_like_code(const char *text)
{
    return strstr(text, "glms_") != NULL || strstr(text, "->") != NULL || strstr(text, ");") != NULL;
}

START_TEST(hints_and_explanations_hold_no_code)
{
    Trial *trial = trial_of_index(_i);
    Strings hints = {0};
    Problem problem;
    ck_assert_msg(hints_read(&hints, &trial->course, trial->task, &problem), "%s", problem.message);
    ck_assert_msg(hints.count >= LEAST_HINTS, "%s has only %zu hints", trial->task->id, hints.count);
    FOR_EACH (char *const, hint, &hints)
        ck_assert_msg(!looks_like_code(*hint), "code in a hint: %s", *hint);

    Mistakes mistakes = mistakes_of(trial);
    FOR_EACH (const Mistake, mistake, &mistakes)
        ck_assert_msg(!looks_like_code(mistake->explanation) && !looks_like_code(mistake->nudge),
                      "code in the words of %s", mistake->id);
    mistakes_free(&mistakes);
    strings_free(&hints);
    trial_free(trial);
}
END_TEST

Suite *content_suite(void)
{
    Suite *suite = suite_create("content");
    add_for_each_task(suite, stub_is_todo_and_solution_passes);
    add_for_each_task(suite, doing_nothing_gets_no_other_mistakes_name);
    add_for_each_task(suite, each_mistake_fails_under_its_own_name);
    add_for_each_task(suite, each_mistake_shows_in_its_scene);
    add_for_each_task(suite, hints_and_explanations_hold_no_code);
    return suite;
}
