/* The options that set a scene's knobs: --set and --dt. */
#ifndef CLI_KNOB_OPTIONS_H
#define CLI_KNOB_OPTIONS_H

#include "cli/arguments.h"
#include "course/experiment.h"

/* Changes the experiment as the options say. `knobs` is NULL if the scene does not run, so that its knobs are
 * not known. Any name is then accepted, for when it has been mended. */
bool read_knob_options(const Arguments *arguments, const Knobs *knobs, Experiment *experiment,
                       Problem *problem);

#endif
