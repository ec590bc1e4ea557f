/* Reading and changing the knobs of an experiment. */
#include "course/experiment.h"

#include <math.h>

bool experiment_is_set(const Experiment *experiment)
{
    return experiment->dt > 0 || experiment->passes > 0 || experiment->no_warm_start ||
           experiment->explicit_euler || experiment->no_gravity || experiment->knob_count > 0;
}

/* Returns knob_count if the knob has no setting. */
static int index_of_setting(const Experiment *experiment, const char *name)
{
    int index = 0;
    while (index < experiment->knob_count && !string_is_in_any_case(experiment->knobs[index].name, name))
        index++;
    return index;
}

static void remove_setting(Experiment *experiment, int index)
{
    for (experiment->knob_count--; index < experiment->knob_count; index++)
        experiment->knobs[index] = experiment->knobs[index + 1];
}

float experiment_knob_value(const Experiment *experiment, const Knob *knob)
{
    if (string_is(knob->name, STEP_KNOB))
        return experiment->dt > 0 ? experiment->dt : knob->usual;
    const int index = index_of_setting(experiment, knob->name);
    if (index == experiment->knob_count)
        return knob->usual;
    /* The range may have been edited since the value was chosen. */
    return fminf(fmaxf(experiment->knobs[index].value, knob->lowest), knob->highest);
}

bool experiment_add_setting(Experiment *experiment, const char *name, float value)
{
    const int index = index_of_setting(experiment, name);
    if (index == MAX_SCENE_KNOBS || strlen(name) >= KNOB_NAME_SIZE)
        return false;
    experiment->knob_count += index == experiment->knob_count;
    experiment->knobs[index] = (KnobSetting){.value = value};
    memcpy(experiment->knobs[index].name, name, strlen(name) + 1);
    return true;
}

void experiment_turn_knob(Experiment *experiment, const Knob *knob, float value)
{
    const int index = index_of_setting(experiment, knob->name);
    if (string_is(knob->name, STEP_KNOB))
        experiment->dt = value == knob->usual ? 0 : value;
    else if (value != knob->usual)
        experiment_add_setting(experiment, knob->name, value);
    else if (index < experiment->knob_count)
        remove_setting(experiment, index);
}

bool experiment_keep_only(Experiment *experiment, const Knobs *knobs)
{
    const int count_before = experiment->knob_count;
    for (int i = count_before - 1; i >= 0; i--)
        if (knobs_find(knobs, experiment->knobs[i].name) == NULL)
            remove_setting(experiment, i);
    return experiment->knob_count < count_before;
}
