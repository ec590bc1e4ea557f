/* For testing what a sheet tells the student to look for in the viewer: in a scene's captions, or inside a
 * step.
 *
 * One scene runs at a time, on the answers. What these functions return is valid until it goes on or ends. */
#ifndef WORKSHEETS_TOURS_H
#define WORKSHEETS_TOURS_H

#include "host/scenes/simulation.h"
#include "pages.h"

/* Only the tests of such a case may use the functions below. */
TCase *tour_case(const char *name);

Scene scene_numbered(int number);
/* Free the result with LIST_FREE. */
SceneList all_scenes(void);

/* Starts a scene, and runs it to that time. `experiment` may be NULL. */
const Frame *pause_at(int number, const Experiment *experiment, double time);
const Frame *go_on_to(double time);

/* Starts a scene, chooses the body with that name, and looks inside the step that starts at that time. */
void look_inside(int scene, double time, const char *body);
/* These count the phases of one kind from 1. If the step has too few, the first returns NULL, and the others
 * fail the test. */
const Phase *find_phase(PhaseKind kind, int number);
const Phase *phase_of(PhaseKind kind, int number);
const FrameBody *body_after(PhaseKind kind, int number);
/* The phase's calls on the chosen body. It has `call_count` of them. */
const HookCall *calls_in(const Phase *phase);
/* The arguments and the result, as the first call of that hook in the first such phase left them. */
const AnyCall *call_in(PhaseKind kind, HookId hook);

#endif
