/* Finding knobs, and the scales of their sliders. */
#include "course/play/knobs.h"

#include <math.h>

#define LOGARITHMIC_RATIO 50.0f /* of the highest value to the lowest */
#define SNAP_DISTANCE 0.012f    /* along the slider, within which a value becomes the usual one */

bool knob_is_valid(const Knob *knob)
{
    static const char ALLOWED[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_";
    const size_t length = string_length_up_to(knob->name, sizeof knob->name);
    return length > 0 && length < sizeof knob->name && strspn(knob->name, ALLOWED) == length &&
           knob->lowest < knob->highest && isfinite(knob->highest - knob->lowest) &&
           knob->usual >= knob->lowest && knob->usual <= knob->highest;
}

const Knob *knobs_find(const Knobs *knobs, const char *name)
{
    for (int i = 0; i < knobs->count; i++)
        if (string_is_in_any_case(knobs->items[i].name, name))
            return &knobs->items[i];
    return NULL;
}

static bool is_logarithmic(const Knob *knob)
{
    return knob->lowest > 0 && knob->highest >= LOGARITHMIC_RATIO * knob->lowest;
}

float knob_position(const Knob *knob, float value)
{
    const float position = is_logarithmic(knob)
                               ? logf(value / knob->lowest) / logf(knob->highest / knob->lowest)
                               : (value - knob->lowest) / (knob->highest - knob->lowest);
    return fminf(fmaxf(position, 0), 1);
}

/* Rounds the value to the second significant digit of `size`. */
static float round_like(double value, double size)
{
    const double unit = pow(10, floor(log10(size)) - 1);
    return (float)(unit * round(value / unit));
}

float knob_value_at(const Knob *knob, float position)
{
    if (position <= 0 || position >= 1)
        return position <= 0 ? knob->lowest : knob->highest;
    if (fabsf(position - knob_position(knob, knob->usual)) < SNAP_DISTANCE)
        return knob->usual;
    const double lowest = (double)knob->lowest, highest = (double)knob->highest;
    const double value = is_logarithmic(knob) ? lowest * pow(highest / lowest, (double)position)
                                              : lowest + (highest - lowest) * (double)position;
    const float rounded = round_like(value, is_logarithmic(knob) ? value : (highest - lowest) / 5);
    return fminf(fmaxf(rounded, knob->lowest), knob->highest);
}

void knob_print_value(Text *text, const Knob *knob, float value)
{
    const bool is_usual_step = string_is(knob->name, STEP_KNOB) && value == knob->usual;
    if (is_usual_step && fabsf(1 / value - roundf(1 / value)) < 1e-3f)
        text_printf(text, "1/%.0f", 1 / (double)value);
    else
        text_printf(text, "%g", (double)value);
    if (knob->unit[0] != '\0')
        text_printf(text, " %s", knob->unit);
}
