/* Measuring a run. Only the engine's steps are timed, and not building the world, reading the positions or
 * judging them. */
#include "measure.h"

#include "base/memory.h"
#include "base/problem.h"

#include <math.h>
#include <stdio.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

double cpu_seconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &now);
    return (double)now.tv_sec + 1e-9 * (double)now.tv_nsec;
}

static double peak_megabytes(void)
{
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    return (double)usage.ru_maxrss / 1024;
}

static double judge(const Workload *workload, const Layout *layout, const Engine *engine, Pose poses[])
{
    for (int i = 0; i < layout->piece_count; i++) {
        poses[i] = engine->pose(i);
        if (!isfinite(poses[i].position.x + poses[i].position.y + poses[i].position.z))
            return NAN;
    }
    return workload->flaw(layout, poses);
}

static Result run(const Workload *workload, const Layout *layout, const Engine *engine)
{
    /* This array is filled before the memory is first measured, so that it is not counted as the engine's. */
    Pose *poses = NEW_ARRAY(Pose, layout->piece_count);
    for (int i = 0; i < layout->piece_count; i++)
        poses[i] = layout->pieces[i].pose;
    Result result = {.megabytes = -peak_megabytes()};

    engine->start(layout);
    for (int frame = 0; frame < workload->untimed_seconds * FRAMES_PER_SECOND; frame++)
        engine->advance();
    for (int frame = 1; frame <= workload->seconds * FRAMES_PER_SECOND; frame++) {
        const double started = cpu_seconds();
        engine->advance();
        result.milliseconds += 1000 * (cpu_seconds() - started) / workload->seconds;
        if (workload->judged_at == 0 || frame == workload->judged_at * FRAMES_PER_SECOND) {
            const double flaw = judge(workload, layout, engine, poses);
            if (isnan(flaw) || flaw > result.flaw)
                result.flaw = flaw;
        }
    }
    result.megabytes += peak_megabytes();
    free(poses);
    return result;
}

Result measure(const Workload *workload, const Layout *layout, const Engine *engine)
{
    Result result;
    int ends[2];
    fflush(stdout);
    const pid_t child = pipe(ends) == 0 ? fork() : -1;
    if (child < 0)
        give_up("cannot start a process for the run.");
    if (child == 0) {
        result = run(workload, layout, engine);
        /* We call exit() rather than _exit(), because that is when a profiler writes its results. */
        exit(write(ends[1], &result, sizeof result) == sizeof result ? EXIT_SUCCESS : EXIT_FAILURE);
    }
    close(ends[1]);
    if (read(ends[0], &result, sizeof result) != sizeof result)
        give_up("%s died on the workload %s.", engine->name, workload->name);
    close(ends[0]);
    waitpid(child, NULL, 0);
    return result;
}
