/* Working out the status of the run, and putting it into words. */
#include "viewer/status.h"

#include "viewer/inspection/phase_words.h"

#include <stdio.h>

#define SET_DETAIL(status, ...) snprintf((status).detail, sizeof(status).detail, __VA_ARGS__)

static const char *headline_of(const Failure *failure)
{
    switch (failure->kind) {
    case FAILURE_COMPILE:
        return "Does not compile";
    case FAILURE_NO_HOOK:
        return "A hook is missing";
    case FAILURE_CRASH:
    case FAILURE_STACK_OVERFLOW:
        return "Crashed";
    case FAILURE_ENDLESS_LOOP:
        return "Endless loop";
    case FAILURE_NAN:
        return "Paused: not a number";
    default:
        return "Stopped";
    }
}

/* The status when the run cannot be compared, with the reason why not. */
static RunStatus status_without_comparison(const Viewer *viewer)
{
    const Playback *playback = &viewer->playback;
    RunStatus status = {"Reference hidden", "○", palette.faint_ink, false, ""};
    if (playback->setup.reference.samples.count == 0 && playback_frame(playback)->display.is_game) {
        status.headline = "A game";
        SET_DETAIL(status,
                   "%s gets the keys and the left mouse button. Esc pauses it, and then you can rewind or "
                   "look inside a step.",
                   viewer->is_embedded ? "Click on the scene, and the game" : "It");
    } else if (playback->setup.reference.samples.count == 0) {
        status.headline = "No reference";
        SET_DETAIL(status, "%.390s",
                   playback->setup.scene.comparison.horizon > 0
                       ? playback->reference_problem.message
                       : "This scene is not compared with a recording.");
    } else if (experiment_is_set(&playback->setup.experiment)) {
        SET_DETAIL(status, "It was recorded with the usual settings, and you have changed them. %s",
                   viewer->is_embedded ? "“Usual values” brings it back." : "D brings it back.");
    } else {
        SET_DETAIL(status, "You moved a body or changed a setting, and the recording did not. %s",
                   viewer->is_embedded ? "Restart undoes that." : "R resets both.");
    }
    return status;
}

static RunStatus status_of_unwritten_tasks(const RunLog *log, const Course *course)
{
    Strings ids = {0};
    Text tasks = {0};
    run_log_list_unwritten_tasks(log, course, &ids);
    text_add_task_ids(&tasks, &ids);
    RunStatus status = {"Waiting for your code", "…", palette.warning, true, ""};
    SET_DETAIL(status, "This scene calls %.300s, which you have not written yet.", text_string(&tasks));
    text_free(&tasks);
    strings_free(&ids);
    return status;
}

static RunStatus status_of_comparison(const Playback *playback)
{
    const Comparison *comparison = &playback->run.comparison;
    const HkComparison *rule = &playback->setup.scene.comparison;
    const double tolerance_mm = 1000 * (double)rule->tolerance;
    const char *what = rule->summary_only ? "the mean height and spread" : "every body";
    const RunLog *log = simulation_log(playback->run.simulation);
    if (comparison->status == SCENE_DIFFERS && run_log_waits_for_code(log, comparison->leaves_at))
        return status_of_unwritten_tasks(log, playback->setup.host->course);
    if (comparison->status == SCENE_DIFFERS) {
        RunStatus status = {"Differs from the reference", "✗", palette.bad, true, ""};
        if (comparison->furthest[0] != '\0')
            SET_DETAIL(status, "At %.2f s, the body “%s” is the first to be more than %g\u00A0mm off.",
                       comparison->leaves_at, comparison->furthest, tolerance_mm);
        else
            SET_DETAIL(status, "At %.2f s, the bodies as a whole are more than %g\u00A0mm off.",
                       comparison->leaves_at, tolerance_mm);
        return status;
    }
    const double time_reached = (playback->run.received_step + 0.5) * (double)playback->run.settings.dt;
    const bool is_done = time_reached >= (double)rule->horizon;
    RunStatus status = is_done ? (RunStatus){"Matches the reference", "✓", palette.good, true, ""}
                               : (RunStatus){"Matches so far", "…", palette.accent, false, ""};
    SET_DETAIL(status,
               is_done ? "For %g s, %s stayed within %g\u00A0mm."
                       : "For %g s, %s must stay within %g\u00A0mm.",
               (double)rule->horizon, what, tolerance_mm);
    return status;
}

RunStatus status_of_run(const Viewer *viewer)
{
    const Playback *playback = &viewer->playback;
    const Failure *failure = recorded_run_failure(&playback->run);
    if (failure != NULL)
        return (RunStatus){headline_of(failure), "✗", palette.bad, true,
                           "Fix the file and save it, and the scene will run again."};
    if (playback->setup.host->toolchain.mode == RUN_GDB && playback_frame(playback)->step == 0)
        return (RunStatus){"In the debugger", "…", palette.accent, false,
                           "Look at the terminal: gdb stops in your hooks, and the scene waits for it."};
    if (!playback_has_started(playback))
        return (RunStatus){"Compiling", "…", palette.faint_ink, false, ""};
    const RunLog *log = simulation_log(playback->run.simulation);
    if (playback_frame(playback)->display.is_game && log->unwritten.count > 0)
        return status_of_unwritten_tasks(log, playback->setup.host->course);
    return recorded_run_is_comparable(&playback->run) ? status_of_comparison(playback)
                                                      : status_without_comparison(viewer);
}

const char *status_blamed_body(const Viewer *viewer)
{
    const RecordedRun *run = &viewer->playback.run;
    const bool blames = recorded_run_is_comparable(run) && run->comparison.status == SCENE_DIFFERS &&
                        !run_log_waits_for_code(simulation_log(run->simulation), run->comparison.leaves_at);
    return blames ? run->comparison.furthest : NULL;
}

bool status_has_reference(const Viewer *viewer)
{
    const Playback *playback = &viewer->playback;
    const double end = reference_duration(&playback->setup.reference) + (double)playback->run.settings.dt / 2;
    return recorded_run_is_comparable(&playback->run) &&
           (!playback_has_started(playback) || playback_frame(playback)->time <= end);
}

void status_add_conditions(const Viewer *viewer, Strings *phrases)
{
    const Playback *playback = &viewer->playback;
    const Experiment experiment = playback_experiment(playback);
    if (playback->slowdown > 1)
        strings_printf(phrases, "slow motion 1/%d", playback->slowdown);
    if (experiment.no_gravity)
        strings_add(phrases, "gravity off");
    if (experiment.no_warm_start)
        strings_add(phrases, "warm starting off");
    if (experiment.passes != 0)
        strings_printf(phrases, experiment.passes == 1 ? "%d pass" : "%d passes", experiment.passes);
    if (experiment.dt != 0)
        strings_printf(phrases, "step %g s", (double)experiment.dt);
    if (experiment.explicit_euler)
        strings_add(phrases, "explicit Euler");
    const Experiment *start = &playback->setup.experiment;
    for (int i = 0; i < start->knob_count; i++)
        strings_printf(phrases, "%s %g", start->knobs[i].name, (double)start->knobs[i].value);
}

static void add_phase(const Inspection *inspection, Strings *phrases)
{
    if (inspection_phase(inspection) == NULL)
        return;
    Text name = {0};
    phase_print_name(&name, inspection_record(inspection), inspection_phase(inspection));
    const size_t calls = inspection_phase(inspection)->call_count;
    if (calls > 0)
        text_printf(&name, calls == 1 ? ", %zu call" : ", %zu calls", calls);
    strings_printf(phrases, "inside step %d: %s", inspection->step + 1, name.chars);
    text_free(&name);
}

void status_title(const Viewer *viewer, Text *title)
{
    const Playback *playback = &viewer->playback;
    const Scene *scene = &playback->setup.scene;
    Strings phrases = {0};
    strings_add(&phrases, status_of_run(viewer).headline);
    if (playback_is_playing(playback))
        strings_add(&phrases, "running");
    else if (playback_has_started(playback) && !recorded_run_is_busy(&playback->run) &&
             !playback_is_catching_up(playback))
        strings_printf(&phrases, "paused at %.3f s", playback_frame(playback)->time);
    status_add_conditions(viewer, &phrases);
    add_phase(&viewer->inspection, &phrases);

    text_printf(title, "Hooke %d: %s", scene->number, scene->title);
    for (size_t i = 0; i < phrases.count; i++)
        text_printf(title, " | %s", phrases.items[i]);
    strings_free(&phrases);
}
