/* How the run stands, in words: the same for the side panel, the title bar and the terminal. */
#include "viewer/state.h"

#include <stdio.h>

#define DETAIL(standing, ...) snprintf((standing).detail, sizeof(standing).detail, __VA_ARGS__)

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

static Standing without_comparison(const Playback *playback)
{
    Standing standing = {"Reference hidden", "○", palette.faint_ink, false, ""};
    if (playback->script.reference.samples.count == 0) {
        standing.headline = "No reference";
        DETAIL(standing, "%.390s",
               playback->script.scene.comparison.horizon > 0
                   ? playback->no_reference.message
                   : "This scene is not compared with a recording.");
    } else if (experiment_is_set(&playback->script.experiment)) {
        DETAIL(standing, "It was recorded without the options that you gave on the command line.");
    } else {
        DETAIL(standing, "You moved a body or changed a setting, and the recording did not. R resets both.");
    }
    return standing;
}

static Standing of_comparison(const Playback *playback)
{
    const Comparison *comparison = &playback->take.comparison;
    const HkComparison *rule = &playback->script.scene.comparison;
    const double allowed = 1000 * (double)rule->tolerance;
    const char *what = rule->summary_only ? "the mean height and spread" : "every body";
    if (comparison->status == SCENE_DIFFERS) {
        Standing standing = {"Differs from the reference", "✗", palette.bad, true, ""};
        if (comparison->furthest[0] != '\0')
            DETAIL(standing, "At %.2f s, the body “%s” is the first to be more than %g\u00A0mm off.",
                   comparison->leaves_at, comparison->furthest, allowed);
        else
            DETAIL(standing, "At %.2f s, the bodies as a whole are more than %g\u00A0mm off.",
                   comparison->leaves_at, allowed);
        return standing;
    }
    const double received = (playback->take.received + 0.5) * (double)playback->take.settings.dt;
    const bool is_done = received >= (double)rule->horizon;
    Standing standing = is_done ? (Standing){"Matches the reference", "✓", palette.good, true, ""}
                                : (Standing){"Matches so far", "…", palette.accent, false, ""};
    DETAIL(standing,
           is_done ? "For %g s, %s stayed within %g\u00A0mm." : "For %g s, %s must stay within %g\u00A0mm.",
           (double)rule->horizon, what, allowed);
    return standing;
}

Standing status_standing(const Viewer *viewer)
{
    const Playback *playback = &viewer->playback;
    const Failure *failure = take_failure(&playback->take);
    if (failure != NULL)
        return (Standing){headline_of(failure), "✗", palette.bad, true,
                          "Mend the file and save it: the scene then runs again."};
    if (playback->script.host->toolchain.mode == RUN_GDB && playback_frame(playback)->step == 0)
        return (Standing){"In the debugger", "…", palette.accent, false,
                          "Look at the terminal: gdb stops in your hooks, and the scene waits for it."};
    if (!playback_has_started(playback))
        return (Standing){"Compiling", "…", palette.faint_ink, false, ""};
    return take_is_comparable(&playback->take) ? of_comparison(playback) : without_comparison(playback);
}

bool status_has_reference(const Viewer *viewer)
{
    const Playback *playback = &viewer->playback;
    const double end =
        reference_duration(&playback->script.reference) + (double)playback->take.settings.dt / 2;
    return take_is_comparable(&playback->take) &&
           (!playback_has_started(playback) || playback_frame(playback)->time <= end);
}

void status_add_conditions(const Viewer *viewer, Strings *phrases)
{
    const Playback *playback = &viewer->playback;
    const Experiment experiment = playback_experiment(playback);
    if (playback->slowness > 1)
        strings_printf(phrases, "slow motion 1/%d", playback->slowness);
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
}

void status_title(const Viewer *viewer, Text *title)
{
    const Playback *playback = &viewer->playback;
    const Scene *scene = &playback->script.scene;
    Strings phrases = {0};
    strings_add(&phrases, status_standing(viewer).headline);
    if (playback_is_playing(playback))
        strings_add(&phrases, "running");
    else if (playback_has_started(playback) && !take_is_busy(&playback->take) &&
             !playback_is_catching_up(playback))
        strings_printf(&phrases, "paused at %.3f s", playback_frame(playback)->time);
    status_add_conditions(viewer, &phrases);

    text_printf(title, "Hooke %d: %s", scene->number, scene->title);
    for (size_t i = 0; i < phrases.count; i++)
        text_printf(title, " | %s", phrases.items[i]);
    strings_free(&phrases);
}
