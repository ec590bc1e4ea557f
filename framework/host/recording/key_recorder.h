/* Recording a task's answer key by running its solution, its stub and its known mistakes. */
#ifndef HOST_RECORDING_KEY_RECORDER_H
#define HOST_RECORDING_KEY_RECORDER_H

#include "checker/key.h"
#include "course/mistakes.h"
#include "host/host.h"

/* Runs the host's solution on cases drawn from `seed`; NULL with a problem if it cannot. The stub
 * and the mistakes are always the course's own, so the solutions may come from any folder. */
Key *record_key(Host *solutions, const Task *task, uint64_t seed, Problem *problem);

/* Writes the wrong answer as a C file in the cache, with `any` for its free constant. */
bool mistake_write(const Mistake *mistake, double any, const Host *host, Path *file, Problem *problem);

#endif
