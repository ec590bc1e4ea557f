/* The inside of a step: that looking changes nothing, and that the phases and the calls hold what physics
 * says they should. */
#include "fixture.h"

static const float DT = 1.0f / 120, GRAVITY = 9.81f;

/* Runs the solutions to that time, and then through one step with its phases. */
static Simulation *look_inside(int number, double time, const char *body)
{
    host.sources.use_solution = true;
    const Scene scene = scene_numbered(number);
    Simulation *simulation = simulation_start(&host, &scene, NULL);
    simulation_request_phases(simulation, body_named(simulation_run_to(simulation, time), body)->id);
    ck_assert_ptr_nonnull(simulation_next(simulation, HUGE_VAL));
    return simulation;
}

static const Phase *last_of_kind(const StepRecord *record, PhaseKind kind)
{
    const Phase *found = NULL;
    FOR_EACH (const Phase, phase, &record->phases)
        found = phase->kind == kind ? phase : found;
    ck_assert_ptr_nonnull(found);
    return found;
}

static int count_calls(const StepRecord *record, PhaseKind kind, HookId hook)
{
    const Phase *phase = last_of_kind(record, kind);
    int count = 0;
    for (size_t i = 0; i < phase->call_count; i++)
        count += record->calls.items[phase->first_call + i].hook == (int)hook;
    return count;
}

static const struct {
    int scene;
    const char *body;
} SAMPLES[] = {{2, "light"}, {4, "light"}, {8, "ball2"}, {19, "slides"}, {21, "storey0"}};

START_TEST(looking_inside_changes_no_bit_of_the_run)
{
    Simulation *watched = look_inside(SAMPLES[_i].scene, 0.5, SAMPLES[_i].body);
    ck_assert_uint_gt(simulation_step_record(watched)->calls.count, 0);
    const Scene scene = scene_numbered(SAMPLES[_i].scene);
    Simulation *plain = simulation_start(&host, &scene, NULL);
    const Frame *expected = simulation_run_to(plain, 1), *frame = simulation_run_to(watched, 1);
    FOR_EACH (const FrameBody, body, &frame->bodies) {
        const FrameBody *twin = frame_body(expected, body->id);
        ck_assert(glms_vec3_eqv(body->position, twin->position) && glms_vec3_eqv(body->spin, twin->spin));
    }
    simulation_free(plain);
    simulation_free(watched);
}

START_TEST(a_falling_ball_gains_speed_in_one_phase_and_moves_in_another)
{
    Simulation *simulation = look_inside(2, 0.5, "light");
    const StepRecord *record = simulation_step_record(simulation);
    /* Sheet 1 has no contacts and no solver. */
    ck_assert_uint_eq(record->phases.count, 4);
    const FrameBody *start = body_named(&last_of_kind(record, PHASE_START)->frame, "light");
    const FrameBody *faster = body_named(&last_of_kind(record, PHASE_VELOCITIES)->frame, "light");
    const FrameBody *moved = body_named(&last_of_kind(record, PHASE_POSITIONS)->frame, "light");
    ck_assert_float_eq_tol(faster->velocity.y - start->velocity.y, -GRAVITY * DT, 1e-5f);
    ck_assert_float_eq(faster->position.y, start->position.y);
    ck_assert_float_eq_tol(moved->position.y - start->position.y, faster->velocity.y * DT, 1e-5f);
    ck_assert_int_eq(count_calls(record, PHASE_VELOCITIES, HOOK_integrate_velocity), 1);
    ck_assert_int_eq(count_calls(record, PHASE_POSITIONS, HOOK_integrate_position), 1);
    simulation_free(simulation);
}

static float momentum_change(const Phase *phase, const Phase *before)
{
    return phase->frame.momentum.y - before->frame.momentum.y;
}

/* The balls lie on the floor, and nothing else pushes them up. */
START_TEST(in_every_pass_the_floors_impulses_are_the_momentum_gained)
{
    Simulation *simulation = look_inside(6, 0, "jumper");
    const StepRecord *record = simulation_step_record(simulation);
    const Phase *contacts = last_of_kind(record, PHASE_CONTACTS);
    ck_assert_uint_eq(contacts->frame.contacts.count, 11);
    float impulse = 0;
    for (const Phase *phase = contacts; phase->kind != PHASE_POSITIONS; phase++) {
        impulse = 0;
        FOR_EACH (const FrameContact, contact, &phase->frame.contacts)
            impulse += contact->impulse;
        ck_assert_float_eq_tol(impulse, momentum_change(phase, contacts), 1e-4f);
    }
    const float mass = 33; /* kg, of all the balls */
    ck_assert_float_eq_tol(impulse, mass * GRAVITY * DT, 1e-3f);
    /* This hook is given shapes, which have no ids. */
    ck_assert_int_eq(count_calls(record, PHASE_CONTACTS, HOOK_collide_plane_sphere), 1);
    simulation_free(simulation);
}

START_TEST(a_call_has_what_went_in_and_what_came_out)
{
    Simulation *simulation = look_inside(7, 0, "light");
    const StepRecord *record = simulation_step_record(simulation);
    ck_assert_int_eq(count_calls(record, PHASE_FORCES, HOOK_spring_update_acceleration), 1);
    const Phase *forces = last_of_kind(record, PHASE_FORCES);
    const HookCall *call = &record->calls.items[forces->first_call + forces->call_count - 1];
    const SpringUpdateAccelerationCall *in = &call->before.spring_update_acceleration;
    const SpringUpdateAccelerationCall *out = &call->after.spring_update_acceleration;
    ck_assert(in->spring.stiffness == 8 && glms_vec3_norm(in->b.acceleration) == 0);
    const float compression = 3.5f - sqrtf(2 * 2 + 0.2f * 0.2f + 0.8f * 0.8f);
    ck_assert_float_eq_tol(glms_vec3_norm(out->b.acceleration), 8 * compression / 1.5f, 1e-4f);
    simulation_free(simulation);
}

START_TEST(the_ropes_tension_after_the_last_pass_is_that_of_the_step)
{
    Simulation *simulation = look_inside(8, 9, "ball2");
    const StepRecord *record = simulation_step_record(simulation);
    const Frame *before = &last_of_kind(record, PHASE_IMPACTS)->frame;
    const Frame *solved = &last_of_kind(record, PHASE_PASS)->frame;
    const Frame *finished = simulation_run_to(simulation, 0);
    float greatest = 0;
    for (size_t i = 0; i < finished->links.count; i++) {
        ck_assert_float_eq(before->links.items[i].tension, 0);
        ck_assert_float_eq_tol(solved->links.items[i].tension, finished->links.items[i].tension, 1e-3f);
        greatest = fmaxf(greatest, solved->links.items[i].tension);
    }
    ck_assert_float_gt(greatest, 1);
    simulation_free(simulation);
}

START_TEST(the_phases_before_a_crash_are_kept)
{
    copy_solution("1.2");
    copy_solution("1.3");
    write_file(assignment("1.1").text,
               "#include <hooke/hooks.h>\n"
               "void integrate_position(HkBody *body, float dt) { *(volatile int *)0 = 1; }\n");
    const Scene scene = scene_numbered(2);
    Simulation *simulation = simulation_start(&host, &scene, NULL);
    simulation_request_phases(simulation, 0);
    while (simulation_next(simulation, HUGE_VAL) != NULL)
        continue;
    ck_assert_int_eq(simulation_failure(simulation)->kind, FAILURE_CRASH);
    const StepRecord *record = simulation_step_record(simulation);
    ck_assert(record->phases.count == 3 && record->phases.items[2].kind == PHASE_VELOCITIES);
    simulation_free(simulation);
}

Suite *phases_suite(void)
{
    TCase *tests = NULL;
    Suite *suite = suite_with_host("phases", &tests);
    tcase_add_loop_test(tests, looking_inside_changes_no_bit_of_the_run, 0, COUNT_OF(SAMPLES));
    tcase_add_test(tests, a_falling_ball_gains_speed_in_one_phase_and_moves_in_another);
    tcase_add_test(tests, in_every_pass_the_floors_impulses_are_the_momentum_gained);
    tcase_add_test(tests, a_call_has_what_went_in_and_what_came_out);
    tcase_add_test(tests, the_ropes_tension_after_the_last_pass_is_that_of_the_step);
    tcase_add_test(tests, the_phases_before_a_crash_are_kept);
    return suite;
}
