/* Checking the scene's knobs, and looking up their values. */
#include "runner/scene/scene_knobs.h"

#include "runner/channel.h"

#include <stdio.h>

/* s, the range of the slider for the step's length */
#define SHORTEST_STEP 0.001f
#define LONGEST_STEP 0.25f

static Experiment chosen;
static Knobs knobs;
static bool are_sent;

void scene_knobs_set(const Experiment *experiment)
{
    chosen = *experiment;
}

/* Returns NULL if the knob can be added. */
static const char *fault_of(const Knob *knob, const char *name)
{
    if (are_sent)
        return "it must be declared in the scene's build function, the first time that that runs";
    if (knobs.count == MAX_SCENE_KNOBS)
        return "a scene may have only 8 knobs";
    if (string_is_in_any_case(name, STEP_KNOB))
        return "every scene has a knob of that name already, so choose another";
    if (!knob_is_valid(knob) || !string_is(knob->name, name))
        return "it needs a name of 1 to 23 letters, digits and underscores, and then its unit and its usual, "
               "lowest and highest values, in that order";
    return NULL;
}

/* A knob that is asked for in every step would otherwise flood the log. */
static void warn(const char *name, const char *fault)
{
    static int warnings;
    if (warnings++ >= MAX_SCENE_KNOBS)
        return;
    char message[320];
    snprintf(message, sizeof message, "hk_knob: \"%.40s\" gets no slider: %s.", name, fault);
    channel_reply(REPLY_ENGINE_MESSAGE, message, strlen(message));
}

float hk_knob(const char *name, const char *unit, float usual, float lowest, float highest)
{
    name = name != NULL ? name : "";
    const Knob *known = knobs_find(&knobs, name);
    if (known != NULL)
        return experiment_knob_value(&chosen, known);
    Knob knob = {.usual = usual, .lowest = lowest, .highest = highest};
    snprintf(knob.name, sizeof knob.name, "%s", name);
    snprintf(knob.unit, sizeof knob.unit, "%s", unit != NULL ? unit : "");
    const char *fault = fault_of(&knob, name);
    if (fault != NULL) {
        warn(name, fault);
        return usual;
    }
    knobs.items[knobs.count++] = knob;
    return experiment_knob_value(&chosen, &knob);
}

void scene_knobs_send(float usual_dt)
{
    Knobs all = knobs;
    all.items[all.count++] =
        (Knob){STEP_KNOB, "s", usual_dt, fminf(SHORTEST_STEP, usual_dt), fmaxf(LONGEST_STEP, usual_dt)};
    channel_reply(REPLY_KNOBS, &all, sizeof all);
    are_sent = true;
}
