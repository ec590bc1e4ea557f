/* Checking one task: compiling its file and handing the checker a way to call it. */
#ifndef HOST_CHECKING_CHECK_TASK_H
#define HOST_CHECKING_CHECK_TASK_H

#include "checker/key.h"
#include "course/failure.h"
#include "host/host.h"

/* Judges what the host has for the task, compiling it if need be. Whatever the student's code does
 * is a verdict; false means that the lab itself could not work. One key serves any number of students. */
bool check_task(const Key *key, Host *host, const Task *task, Verdict *verdict, Problem *problem);
/* Runs just the verdict's first failing case (or else the first of all) again, as a debugger needs it. */
void replay_failing_case(const Key *key, Host *host, const Task *task, const Verdict *verdict,
                         Failure *failure);

#endif
