/* Runs a scene on the answers, as the viewer does. */
#include "tours.h"

static Course course;
static Host host;
static Simulation *simulation;
static int chosen_body;

static void set_up(void)
{
    Problem problem;
    ck_assert_msg(course_find(&course, &problem) && host_open(&host, &course, &problem), "%s",
                  problem.message);
    host.sources.use_solution = true;
}

static void tear_down(void)
{
    simulation_free(simulation);
    simulation = NULL;
    host_free(&host);
    course_free(&course);
}

TCase *tour_case(const char *name)
{
    TCase *tests = tcase_create(name);
    tcase_add_checked_fixture(tests, set_up, tear_down);
    return tests;
}

Scene scene_numbered(int number)
{
    Scene scene;
    Problem problem;
    ck_assert_msg(scene_find(&host, number, &scene, &problem), "%s", problem.message);
    return scene;
}

SceneList all_scenes(void)
{
    SceneList scenes = {0};
    ck_assert(scene_list(&host, &scenes, NULL));
    return scenes;
}

const Frame *pause_at(int number, const Experiment *experiment, double time)
{
    const Scene scene = scene_numbered(number);
    simulation_free(simulation);
    simulation = simulation_start(&host, &scene, experiment);
    return go_on_to(time);
}

const Frame *go_on_to(double time)
{
    const Frame *frame = simulation_run_to(simulation, time);
    ck_assert_msg(frame != NULL, "%s", simulation_failure(simulation)->message);
    return frame;
}

/* 0 if the frame has no such body. */
static int id_of(const Frame *frame, const char *name)
{
    FOR_EACH (const FrameBody, body, &frame->bodies)
        if (string_is(body->name, name))
            return body->id;
    return 0;
}

void look_inside(int scene, double time, const char *body)
{
    chosen_body = id_of(pause_at(scene, NULL, time), body);
    ck_assert_int_ne(chosen_body, 0);
    simulation_request_phases(simulation, chosen_body);
    ck_assert_ptr_nonnull(simulation_next(simulation, HUGE_VAL));
}

const Phase *find_phase(PhaseKind kind, int number)
{
    FOR_EACH (const Phase, phase, &simulation_step_record(simulation)->phases)
        if (phase->kind == kind && --number == 0)
            return phase;
    return NULL;
}

const Phase *phase_of(PhaseKind kind, int number)
{
    const Phase *phase = find_phase(kind, number);
    ck_assert_ptr_nonnull(phase);
    return phase;
}

const FrameBody *body_after(PhaseKind kind, int number)
{
    return frame_body(&phase_of(kind, number)->frame, chosen_body);
}

const HookCall *calls_in(const Phase *phase)
{
    return simulation_step_record(simulation)->calls.items + phase->first_call;
}

const AnyCall *call_in(PhaseKind kind, HookId hook)
{
    const Phase *phase = phase_of(kind, 1);
    const HookCall *calls = calls_in(phase);
    size_t index = 0;
    while (index < phase->call_count && calls[index].hook != (int)hook)
        index++;
    ck_assert_msg(index < phase->call_count, "the phase has no call of %s", signatures[hook].name);
    return &calls[index].after;
}
