/* Recording a task's answer key by running its solution, its stub and its known mistakes. */
#ifndef HOST_RECORDING_KEY_RECORDER_H
#define HOST_RECORDING_KEY_RECORDER_H

#include "checker/key.h"
#include "course/mistakes.h"
#include "host/host.h"

/* Records a key with cases drawn from `seed`, or returns NULL. The expected results come from whichever files
 * the host's sources choose, in any folder. The stub and the mistakes are always the course's own. */
Key *record_key(Host *solutions, const Task *task, uint64_t seed, Problem *problem);

/* Writes the mistake as a C file in the cache, with `constant` as its free constant, and sets `file`. */
bool mistake_write(const Mistake *mistake, double constant, const Host *host, Path *file, Problem *problem);

#endif
