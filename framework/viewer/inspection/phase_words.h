/* A step's phases and calls in words, for the window's side panel and for the web page. */
#ifndef VIEWER_INSPECTION_PHASE_WORDS_H
#define VIEWER_INSPECTION_PHASE_WORDS_H

#include "course/course.h"
#include "course/play/step_record.h"

/* In these three, `phase` is one of the record's. */

/* Adds a name such as "Contacts" or "Pass 3". */
void phase_print_name(Text *text, const StepRecord *record, const Phase *phase);
/* Which pass of its substep this is, counting from 1. */
int phase_pass_number(const StepRecord *record, const Phase *phase);
/* Adds sentences about what the phase changed in this step. */
void phase_print_findings(Text *text, const StepRecord *record, const Phase *phase);

/* What a phase of this kind is for. */
const char *phase_explanation(PhaseKind kind);

/* Adds the hook's name and task, and the names of the bodies that it was given. */
void call_print_heading(Text *text, const HookCall *call, const Frame *frame, const Course *course);
/* These add a line for each field. Inputs that are 0, and outputs that have not changed, are left out. */
void call_print_inputs(Text *text, const HookCall *call);
void call_print_outputs(Text *text, const HookCall *call);

#endif
