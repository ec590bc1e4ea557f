/* Running a function in the background, so that a window stays responsive however long the function takes.
 *
 *     Background *background = background_open(function);
 *     background_start(background, &request);
 *     while (!background_poll(background, &reply))
 *         ... draw the next frame ...
 *
 * One call of the function is a job, and one job runs at a time. A job shares no memory with its caller: the
 * request must hold everything that it needs, and the reply is its only result. Whatever it prints is
 * discarded. This lets a job be a separate process, or a Web Worker in a browser, which can be stopped at any
 * moment and can crash without harming the caller. */
#ifndef PLATFORM_BACKGROUND_H
#define PLATFORM_BACKGROUND_H

#include "base/text.h"

/* Adds its result to `reply`, which starts out empty. */
typedef void BackgroundFunction(const Text *request, Text *reply);

typedef struct Background Background;

/* Call this early, before the program opens a window or starts a thread or a child process, so that jobs
 * inherit none of them. It never returns NULL; if the system cannot run jobs, each of them fails. */
Background *background_open(BackgroundFunction *function);
/* Cancels the running job too. `background` may be NULL. */
void background_close(Background *background);

/* Starts a job, after cancelling the previous one if that is still running. */
void background_start(Background *background, const Text *request);
/* Returns true, once, when the job has ended, and then adds its reply to `reply`. It never waits for the job.
 * A job that crashed or could not be started has an empty reply. */
bool background_poll(Background *background, Text *reply);
/* Stops the running job, if there is one, together with every process that it has started. */
void background_cancel(Background *background);

#endif
