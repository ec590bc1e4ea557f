/* `hooke trace`: prints the state of every body at every step as CSV, for measuring or plotting. */
#include "cli/run_report.h"
#include "cli/scene_options.h"

#include <stdio.h>

/* Nine digits are enough to tell any two floats apart. Adding 0 turns -0 into 0. */
static void print_numbers(const float *numbers, size_t count)
{
    for (size_t i = 0; i < count; i++)
        printf(",%.9g", isnan(numbers[i]) ? (double)NAN : (double)numbers[i] + 0.0);
}

static void print_frame(const Frame *frame)
{
    FOR_EACH (const FrameBody, body, &frame->bodies) {
        const HkQuat q = body->orientation;
        Text name = {0};
        text_add_cell(&name, body->name);
        /* The step length is a float, and so not exactly 1/120. Printing only seven digits hides that. */
        printf("%.7g,%s", frame->time, text_string(&name));
        text_free(&name);
        print_numbers(body->position.raw, 3);
        print_numbers((const float[]){q.x, q.y, q.z, q.w}, 4);
        print_numbers(body->velocity.raw, 3);
        print_numbers(body->spin.raw, 3);
        putchar('\n');
    }
}

static ExitStatus trace_scene(Workspace *workspace, const Scene *scene, const Experiment *experiment,
                              double seconds)
{
    Simulation *simulation = simulation_start(&workspace->host, scene, experiment);
    const Frame *frame = simulation_next(simulation, HUGE_VAL);
    if (frame != NULL) {
        puts("time,body,x,y,z,qx,qy,qz,qw,vx,vy,vz,wx,wy,wz");
        simulation_request(simulation, (int)lround(seconds / (double)simulation_settings(simulation).dt), 1);
    }
    for (; frame != NULL && !ferror(stdout); frame = simulation_next(simulation, HUGE_VAL)) {
        print_run_log(simulation);
        /* The debugger is using the terminal, so do not flood it with rows. */
        if (workspace->host.toolchain.mode != RUN_GDB)
            print_frame(frame);
    }
    fflush(stdout);
    const ExitStatus status = report_run(workspace, simulation);
    simulation_free(simulation);
    return status;
}

static ExitStatus run(const Arguments *arguments)
{
    Workspace workspace;
    Scene scene;
    Experiment experiment;
    Problem problem;
    double seconds = -1;
    const bool ready = workspace_open(&workspace, arguments, &problem) &&
                       read_experiment(arguments, &experiment, &problem) &&
                       option_number(arguments, "--seconds", 0, 3600, &seconds, &problem) &&
                       find_named_scene(&workspace, operand(arguments, 0), &scene, &problem);
    const ExitStatus status =
        ready ? trace_scene(&workspace, &scene, &experiment, seconds >= 0 ? seconds : (double)scene.duration)
              : refuse(&problem);
    workspace_close(&workspace);
    return status;
}

static const Option options[] = {
    {"--seconds", "S", "how long to run (normally the scene's own duration)", NULL},
    {0},
};

const Command trace_command = {
    .name = "trace",
    .operands = "SCENE",
    .summary = "print a scene's positions and velocities as CSV",
    .details =
        "Prints a row for each body at time 0 and after each step: its position, orientation, velocity and "
        "spin, in SI units. Whatever your code prints goes to standard error.",
    .audience = FOR_STUDENTS,
    .options = {options, source_options, experiment_options},
    .run = run,
};
