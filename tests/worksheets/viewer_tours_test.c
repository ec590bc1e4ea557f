/* What the sheets tell a student to look for inside a step, and in the scenes' captions, must be there. */
#include "tours.h"

#include <stdlib.h>

static double falling_speed_after(PhaseKind kind, int number)
{
    return -(double)body_after(kind, number)->velocity.y;
}

static double impulse_after(PhaseKind kind, int number)
{
    double total = 0;
    FOR_EACH (const FrameContact, contact, &phase_of(kind, number)->frame.contacts)
        total += (double)contact->impulse;
    return total;
}

START_TEST(a_ball_of_sheet_2_sinks_and_is_lifted)
{
    look_inside(4, 3, "heavy");
    assert_sheet_states(2, "sinks it to a height of {0.679} m",
                        (double)body_after(PHASE_POSITIONS, 1)->position.y);
    assert_sheet_states(2, "The height is {0.700} m", (double)body_after(PHASE_OVERLAPS, 1)->position.y);
}

START_TEST(a_floor_holds_a_ball_up)
{
    look_inside(6, 0, "jumper");
    assert_sheet_states(3, "a downward speed of {0.082} m/s", falling_speed_after(PHASE_WARM_START, 1));
    assert_sheet_states(
        3, "in **Pass 1**, and returns {0.1635} N s",
        (double)call_in(PHASE_PASS, HOOK_apply_collision_impulse)->apply_collision_impulse.result);
    ck_assert_double_eq_tol(falling_speed_after(PHASE_PASS, 1), 0, 1e-6);

    look_inside(6, 1 / 120.0, "jumper");
    assert_sheet_says(3, "has already stopped after **Warm start**");
    ck_assert_double_eq_tol(falling_speed_after(PHASE_WARM_START, 1), 0, 1e-6);
    assert_sheet_says(3, "the solver skips the other passes");
    ck_assert_ptr_null(find_phase(PHASE_PASS, 2));
}

START_TEST(a_ball_hits_a_bar)
{
    assert_sheet_says(6, "go to 0.733 s");
    look_inside(18, 0.733, "bar1");
    const HkAxis prepared = call_in(PHASE_CONTACTS, HOOK_prepare_axis)->prepare_axis.axis;
    assert_sheet_states(6, "its mass is {0.951} kg", (double)prepared.mass);
    assert_sheet_states(6, "0.667 + 0.25 + {0.135}", (double)glms_vec3_dot(prepared.arm_a, prepared.spin_a));
    const ApplyAxisImpulseCall call = call_in(PHASE_IMPACTS, HOOK_apply_axis_impulse)->apply_axis_impulse;
    assert_sheet_states(6, "a target speed of {2} m/s", (double)call.target_speed);
    assert_sheet_states(6, "becomes {4.28} N s", (double)call.axis.impulse);
}

START_TEST(the_passes_of_many_steps_hold_a_tower_up)
{
    look_inside(21, 0, "storey9");
    assert_sheet_states(7, "a downward speed of {0.082} m/s", falling_speed_after(PHASE_VELOCITIES, 1));
    assert_sheet_states(7, "still sinks at {0.077} m/s", falling_speed_after(PHASE_PASS, 8));
    assert_sheet_states(7, "{2.1} N s after Pass 1", impulse_after(PHASE_PASS, 1));
    assert_sheet_states(7, "{8.5} N s after Pass 8", impulse_after(PHASE_PASS, 8));

    look_inside(21, 1 / 120.0, "storey9");
    assert_sheet_states(7, "{8.5} N s after Pass 8", impulse_after(PHASE_WARM_START, 1));
    assert_sheet_states(7, "raise it to {15.0} N s", impulse_after(PHASE_PASS, 8));

    look_inside(21, 2, "storey9");
    assert_sheet_states(7, "the warm start alone gives {21.7} N s", impulse_after(PHASE_WARM_START, 1));
    assert_sheet_states(7, "the warm start alone gives {21.7} N s", impulse_after(PHASE_POSITIONS, 1));
}

/* The edge pair is drawn last. */
static const char *caption_of_edge_pair(const Frame *frame)
{
    const char *caption = "";
    FOR_EACH (const FrameMark, mark, &frame->marks)
        if (mark->kind == FRAME_LABEL && string_starts_with(mark->text, "axis "))
            caption = mark->text;
    return caption;
}

START_TEST(only_an_edge_axis_separates_the_edge_pair)
{
    const Scene scene = scene_numbered(12);
    assert_sheet_states(5, "pauses it at {1.85} s", (double)scene.picture_time);
    for (int axis = 0; axis < 15; axis++) {
        Experiment experiment = {0};
        ck_assert(experiment_add_setting(&experiment, "axis", (float)axis));
        const char *caption = caption_of_edge_pair(pause_at(12, &experiment, (double)scene.picture_time));
        ASSERT_HAS(caption, path_of("axis %d ", axis).text);
        ASSERT_HAS(caption, axis == 8 ? "gap " : "overlap ");
        if (axis == 8)
            assert_sheet_states(5, "shows a gap, of {0.16} m",
                                strtod(strstr(caption, "gap ") + strlen("gap "), NULL));
    }
}

/* A caption is the body's name, or starts with it. */
static bool has_caption(const Frame *frame, const char *name)
{
    FOR_EACH (const FrameMark, mark, &frame->marks)
        if (mark->kind == FRAME_LABEL && string_starts_with(mark->text, name) &&
            strchr(":,", mark->text[strlen(name)]) != NULL)
            return true;
    return false;
}

START_TEST(a_body_that_a_sheet_names_has_a_caption)
{
    SceneList scenes = all_scenes();
    FOR_EACH (const Scene, scene, &scenes) {
        const char *section = strstr(page_text(scene->sheet), path_of("\n### Scene %d:", scene->number).text);
        if (section == NULL)
            continue;
        const char *end = strstr(section + 1, "\n#");
        const Frame *frame = pause_at(scene->number, NULL, 0);
        FOR_EACH (const FrameBody, body, &frame->bodies) {
            const char *mention = strstr(section, path_of("`%s`", body->name).text);
            ck_assert_msg(mention == NULL || mention > end || has_caption(frame, body->name),
                          "scene %d has no caption for \"%s\"", scene->number, body->name);
        }
    }
    LIST_FREE(&scenes);
}

Suite *viewer_tours_suite(void)
{
    Suite *suite = suite_create("viewer_tours");
    TCase *tests = tour_case("viewer_tours");
    tcase_add_test(tests, a_ball_of_sheet_2_sinks_and_is_lifted);
    tcase_add_test(tests, a_floor_holds_a_ball_up);
    tcase_add_test(tests, a_ball_hits_a_bar);
    tcase_add_test(tests, the_passes_of_many_steps_hold_a_tower_up);
    tcase_add_test(tests, only_an_edge_axis_separates_the_edge_pair);
    tcase_add_test(tests, a_body_that_a_sheet_names_has_a_caption);
    suite_add_tcase(suite, tests);
    return suite;
}
