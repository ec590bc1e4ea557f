/* Connects the checker to a task runner. */
#include "host/checking/check_task.h"

#include "checker/judge.h"
#include "host/connection/task_runner.h"

bool check_task(const Key *key, Host *host, const Task *task, Verdict *verdict, Problem *problem)
{
    TaskRunner *runner = task_runner_open(host, task);
    const bool judged = judge_task(task, key, task_runner_caller(runner), verdict, problem);
    task_runner_close(runner);
    return judged;
}

void replay_failing_case(const Key *key, Host *host, const Task *task, const Verdict *verdict,
                         Failure *failure)
{
    TaskRunner *runner = task_runner_open(host, task);
    rerun_failing_case(key, verdict, task_runner_caller(runner), failure);
    task_runner_close(runner);
}
