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

static void print_plot_heading(const PlotChoice *plots)
{
    fputs("time", stdout);
    for (int i = 0; i < plots->measurements.count; i++) {
        Text name = {0}, cell = {0};
        measurement_print(&name, plots->measurements.items[i]);
        text_add_cell(&cell, name.chars);
        printf(",%s", cell.chars);
        text_free(&name);
        text_free(&cell);
    }
    printf("%s%s\n", plots->totals[PLOT_ENERGY] ? ",energy" : "",
           plots->totals[PLOT_MOMENTUM] ? ",momentum" : "");
}

static void print_plotted_values(const PlotChoice *plots, const Frame *frame)
{
    printf("%.7g", frame->time);
    for (int i = 0; i < plots->measurements.count; i++)
        print_numbers((const float[]){measurement_value(plots->measurements.items[i], frame)}, 1);
    print_numbers(&frame->energy, plots->totals[PLOT_ENERGY] ? 1 : 0);
    print_numbers((const float[]){glms_vec3_norm(frame->momentum)}, plots->totals[PLOT_MOMENTUM] ? 1 : 0);
    putchar('\n');
}

static ExitStatus trace_scene(Workspace *workspace, const Scene *scene, const SceneOptions *options,
                              double seconds)
{
    Simulation *simulation = start_with_options(workspace, scene, options);
    const bool has_plots = plot_choice_count(&options->plots) > 0;
    const Frame *frame = simulation_next(simulation, HUGE_VAL);
    if (frame != NULL) {
        if (has_plots)
            print_plot_heading(&options->plots);
        else
            puts("time,body,x,y,z,qx,qy,qz,qw,vx,vy,vz,wx,wy,wz");
        simulation_request(simulation, (int)lround(seconds / (double)simulation_settings(simulation).dt), 1);
    }
    for (; frame != NULL && !ferror(stdout); frame = simulation_next(simulation, HUGE_VAL)) {
        print_run_log(simulation);
        /* The debugger is using the terminal, so do not flood it with rows. */
        if (workspace->host.toolchain.mode == RUN_GDB)
            continue;
        if (has_plots)
            print_plotted_values(&options->plots, frame);
        else
            print_frame(frame);
    }
    fflush(stdout);
    const ExitStatus status = report_run(workspace, simulation);
    simulation_free(simulation);
    return status;
}

static bool can_print_plots(const PlotChoice *plots, Problem *problem)
{
    return !plots->totals[PLOT_DISTANCE] || (plots->totals[PLOT_ENERGY] && plots->totals[PLOT_MOMENTUM]) ||
           FAIL(problem, "a trace is not compared with the reference, so it has no distance. Leave that out "
                         "of --plots, or use `./hooke shot`.");
}

static ExitStatus run(const Arguments *arguments)
{
    Workspace workspace;
    Scene scene;
    SceneOptions options = {0};
    Problem problem;
    double seconds = -1;
    const bool ready = workspace_open(&workspace, arguments, &problem) &&
                       option_number(arguments, "--seconds", 0, 3600, &seconds, &problem) &&
                       find_named_scene(&workspace, operand(arguments, 0), &scene, &problem) &&
                       read_scene_options(&workspace, arguments, &scene, &options, &problem) &&
                       can_print_plots(&options.plots, &problem);
    if (ready && seconds < 0)
        seconds = options.replay.seconds > 0 ? options.replay.seconds : (double)scene.duration;
    const ExitStatus status = ready ? trace_scene(&workspace, &scene, &options, seconds) : refuse(&problem);
    replay_free(&options.replay);
    workspace_close(&workspace);
    return status;
}

static const Option trace_options[] = {
    {"--seconds", "S", "how long to run (normally the scene's own duration)", NULL},
    {0},
};

const Command trace_command = {
    .name = "trace",
    .operands = "SCENE",
    .summary = "print a scene's positions and velocities as CSV",
    .details =
        "Prints a row for each body at time 0 and after each step: its position, orientation, velocity and "
        "spin, in SI units. With --plots, each row has only the time and the plotted values. Whatever your "
        "code prints goes to standard error.",
    .audience = FOR_STUDENTS,
    .options = {trace_options, source_options, experiment_options},
    .run = run,
};
