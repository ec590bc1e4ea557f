/* The viewer's small parts: the history, the keys, picking, the layout and the warnings. */
#include "support/shapes.h"
#include "support/support.h"
#include "viewer/checking/verdicts.h"
#include "viewer/input/keys.h"
#include "viewer/input/picking.h"
#include "viewer/panels/layout.h"
#include "viewer/panels/warnings.h"
#include "viewer/playback/history.h"

START_TEST(a_long_run_of_many_bodies_stays_within_its_memory)
{
    enum {
        BODIES = 1000,
        FRAMES_THAT_FIT = 100,
        STEPS = 3000
    };
    Frame frame = {0};
    for (int i = 0; i < BODIES; i++)
        LIST_ADD(&frame.bodies, (FrameBody){.id = i + 1});
    History history = {.budget = sizeof(FrameBody) * BODIES * FRAMES_THAT_FIT};
    for (frame.step = 0; frame.step <= STEPS; frame.step++) {
        history_add(&history, &frame);
        ck_assert_uint_le(history.frames.count, FRAMES_THAT_FIT);
    }
    for (int step = 0; step <= STEPS; step++) {
        const int gap = step - history_at(&history, step)->step;
        ck_assert(gap >= 0 && gap <= (step > STEPS - 10 ? 0 : STEPS / 10));
    }
    ck_assert_ptr_null(history_after(&history, STEPS));
    history_free(&history);
    ck_assert_uint_eq(history.used, 0);
    frame_free(&frame);
}

START_TEST(a_terrain_is_counted_once_and_particles_in_every_frame)
{
    Frame frame = {0};
    add_terrain(&frame, 100, 10, 1);
    add_cloth(&frame, 32, 1, GLMS_YUP);
    const size_t particles = LIST_BYTES(&frame.particles);
    History history = {.budget = frame.models.bytes + 100 * particles};
    for (frame.step = 0; frame.step < 300; frame.step++) {
        history_add(&history, &frame);
        ck_assert_uint_le(history.frames.count, 100);
        ck_assert_uint_ge(history.used, frame.models.bytes + history.frames.count * particles);
    }
    ck_assert_uint_gt(history.frames.count, 40);
    ck_assert_uint_eq(frame.models.list.items[0]->holders, history.frames.count + 1);
    history_free(&history);
    ck_assert_uint_eq(history.used, 0);
    ck_assert_uint_eq(frame.models.list.items[0]->holders, 1);
    frame_free(&frame);
}

static Action typed(int character, int us_key)
{
    return action_of_key(&(Event){.key = character, .us_key = us_key});
}

START_TEST(each_key_does_what_its_line_of_the_help_says)
{
    for (const KeyBinding *binding = key_bindings; binding->help != NULL; binding++) {
        for (size_t i = 0; i < COUNT_OF(binding->keys) && binding->keys[i] != 0; i++) {
            const Action action = typed(binding->keys[i], 0);
            ck_assert_msg(action.kind == binding->action.kind && action.number == binding->action.number,
                          "the key for \"%s\" is taken", binding->help);
        }
        if (binding->label != NULL)
            ASSERT_HAS(read_file("docs/viewer.md"), binding->label);
    }
}

START_TEST(other_keyboards_work)
{
    const int e_acute = 0xE9, cyrillic_pe = 0x43F;
    ck_assert_int_eq(typed('z', 'y').kind, DO_RESET_CAMERA); /* German */
    ck_assert_int_eq(typed('y', 'z').kind, DO_SAVE_REPLAY);
    ck_assert_int_eq(typed('x', 'b').kind, DO_NOTHING); /* Dvorak */
    ck_assert_int_eq(typed('a', 'q').kind, DO_OVERLAY); /* French */
    ck_assert(typed(e_acute, '2').kind == DO_DIGIT && typed(e_acute, '2').number == 2);
    ck_assert_int_eq(typed(cyrillic_pe, 'g').kind, DO_GRAVITY); /* Russian */
    ck_assert_int_eq(typed('G', 'g').kind, DO_GRAVITY);         /* Caps Lock */
}

START_TEST(only_moves_in_time_repeat)
{
    ck_assert_int_eq(action_of_key(&(Event){.key = 'g', .repeated = true}).kind, DO_NOTHING);
    ck_assert_int_eq(action_of_key(&(Event){.key = KEY_LEFT, .repeated = true}).kind, DO_STEP);
}

static Pick pick_along_minus_z(const Frame *frame, float x, float y)
{
    return pick_body(frame, (Ray){{{x, y, 10}}, {{0, 0, -1}}});
}

START_TEST(the_nearest_body_is_picked_as_it_is_drawn)
{
    const mat3s quarter_turn_about_z = {{{0, 1, 0}, {-1, 0, 0}, {0, 0, 1}}};
    Frame frame = {0};
    LIST_ADD(
        &frame.bodies,
        (FrameBody){.id = 1, .shape = FRAME_BOX, .size = {{3, 0.5f, 1}}, .rotation = quarter_turn_about_z});
    LIST_ADD(&frame.bodies, (FrameBody){.id = 2, .size = {{1, 1, 1}}, .position = {{0, 0, 4}}});
    LIST_ADD(&frame.bodies, (FrameBody){.id = 3, .size = {{1, 1, 1}}, .position = {{0, 0, 14}}});
    LIST_ADD(&frame.bodies, (FrameBody){.id = 4, .size = {{1, 1, 1}}, .position = {{NAN, 0, 6}}});
    ck_assert_int_eq(pick_along_minus_z(&frame, 0.6f, 0).body->id, 2);
    ck_assert_float_eq_tol(pick_along_minus_z(&frame, 0.6f, 0).point.z, 4.8f, 1e-5f);
    ck_assert_int_eq(pick_along_minus_z(&frame, 0, 2.5f).body->id, 1);
    ck_assert_float_eq_tol(pick_along_minus_z(&frame, 0, 2.5f).point.z, 1, 1e-5f);
    ck_assert_ptr_null(pick_along_minus_z(&frame, 2.5f, 0).body);
    frame_free(&frame);
}

START_TEST(each_shape_is_picked_on_its_surface)
{
    Frame frame = {0};
    add_simple_body(&frame, FRAME_CAPSULE, (vec3s){{0.5f, 1, 0.5f}}, (vec3s){{0, 0, 0}});
    add_octahedron(&frame, 1, (vec3s){{5, 0, 0}});
    add_dumbbell(&frame, (vec3s){{10, 0, 0}})->rotation = (mat3s){{{0, 1, 0}, {-1, 0, 0}, {0, 0, 1}}};
    add_chain(&frame, 3, (vec3s){{15, 0, 9}}, (vec3s){{15, 2, 9}});
    /* An id of 0 is a miss, although the ray passes through the body's bounding box or close to it. */
    static const struct {
        float x, y, z;
        int id;
    } rays[] = {{0.3f, 0.9f, 0.4f, 1}, {0, 1.4f, 0.3f, 1}, {0.4f, 1.4f, 0, 0},  {5.2f, -0.3f, 0.5f, 2},
                {5.6f, 0.6f, 0, 0},    {10, 1, 0.3f, 3},   {10, 0.2f, 0.1f, 3}, {10.2f, 0.2f, 0, 0},
                {15, 1, 9.05f, 4},     {15.1f, 1, 0, 0}};
    for (size_t i = 0; i < COUNT_OF(rays); i++) {
        const Pick pick = pick_along_minus_z(&frame, rays[i].x, rays[i].y);
        ck_assert_int_eq(pick.body != NULL ? pick.body->id : 0, rays[i].id);
        ck_assert_float_eq_tol(pick.point.z, rays[i].z, 2e-3f);
    }
    frame_free(&frame);
}

START_TEST(a_cloth_is_picked_from_both_sides_and_a_terrain_only_hides)
{
    Frame frame = {0};
    add_cloth(&frame, 64, 2, (vec3s){{0, 2, 0}});
    const Ray down = {{{0.31f, 9, 0.2f}}, {{0, -1, 0}}}, up = {{{0.31f, -9, 0.2f}}, {{0, 1, 0}}};
    ck_assert_float_eq_tol(pick_body(&frame, up).point.y, 2, 1e-3f);
    add_terrain(&frame, 20, 10, 1);
    ck_assert_float_eq_tol(pick_body(&frame, down).point.y, 2, 1e-3f);
    ck_assert_ptr_null(pick_body(&frame, up).body);
    ck_assert_ptr_null(pick_body(&frame, (Ray){{{3, 9, 0}}, down.direction}).body);
    frame_free(&frame);
}

START_TEST(saving_a_header_counts_as_saving_its_task)
{
    Course course;
    Host host;
    ck_assert(course_open(&course, ".", NULL) && host_open(&host, &course, NULL));
    host.sources.assignments = scratch_folder();
    const Path header = path_of("%s/sheet1/mine.h", host.sources.assignments.text);
    write_file(header.text, "before");
    write_file(path_of("%s/sheet1/force.c", host.sources.assignments.text).text, "#include \"mine.h\"\n");
    Verdicts verdicts;
    verdicts_open(&verdicts, &host);
    write_file(header.text, "after");
    verdicts_notice_saves(&verdicts);
    ck_assert(verdicts.last_saved != NULL && string_is(verdicts.last_saved->task->id, "1.3"));
    verdicts_free(&verdicts);
    host_free(&host);
    course_free(&course);
}

START_TEST(the_longest_message_leaves_the_scene_in_view)
{
    const Layout layout = layout_of((Rect){0, 0, 1280, 720}, (LayoutOptions){.error_panel_height = 5000});
    ck_assert(layout.error_panel.height > 400 && layout.views.height > 200);
    ck_assert(!rects_overlap(layout.error_panel, layout.views));
}

START_TEST(a_tall_window_stacks_the_two_views)
{
    const Layout wide =
        layout_of((Rect){0, 0, 1280, 720}, (LayoutOptions){.side_by_side = true, .plots = true});
    ck_assert(wide.reference_view.x > wide.your_view.x && wide.reference_view.height == wide.views.height);
    const Layout tall =
        layout_of((Rect){0, 0, 960, 1080}, (LayoutOptions){.side_by_side = true, .plots = true});
    ck_assert(tall.reference_view.y > tall.your_view.y && tall.reference_view.width == tall.views.width);
    ck_assert(!rects_overlap(tall.your_view, tall.reference_view));
}

START_TEST(the_side_panel_leaves_no_sliver_of_scene)
{
    const LayoutOptions opened = {.sidebar_toggled = true};
    ck_assert_float_eq(layout_of((Rect){0, 0, 400, 300}, opened).views.width, 0);
    ck_assert_float_eq(layout_of((Rect){0, 0, 640, 480}, opened).views.width, 320);
}

START_TEST(warnings_are_listed_once_and_without_excerpts)
{
    RunLog log = {0};
    text_add(&log.compiler, "a.c: In function 'f':\na.c:5:9: warning: unused variable 'y'\n"
                            "    5 |     int y;\n      |         ^\n");
    text_add(&log.engine, "A spring is too stiff.\n");
    Strings warnings = {0};
    ck_assert(warnings_gather(&warnings, &log));
    ck_assert(!warnings_gather(&warnings, &log));
    ck_assert_uint_eq(warnings.count, 2);
    ck_assert_str_eq(warnings.items[0], "a.c:5:9: warning: unused variable 'y'");
    strings_free(&warnings);
    text_free(&log.compiler);
    text_free(&log.engine);
}

START_TEST(plain_words_come_before_their_warning)
{
    RunLog log = {0};
    text_add(&log.compiler, "Line 7: abs cuts off the fraction.\na.c:7:9: warning: using 'abs'\n");
    Strings warnings = {0};
    warnings_gather(&warnings, &log);
    ck_assert_uint_eq(warnings.count, 2);
    ck_assert_str_eq(warnings.items[0], "Line 7: abs cuts off the fraction.");
    strings_free(&warnings);
    text_free(&log.compiler);
}

Suite *parts_suite(void)
{
    Suite *suite = suite_create("parts");
    TCase *tests = tcase_create("parts");
    tcase_add_test(tests, a_long_run_of_many_bodies_stays_within_its_memory);
    tcase_add_test(tests, each_key_does_what_its_line_of_the_help_says);
    tcase_add_test(tests, other_keyboards_work);
    tcase_add_test(tests, only_moves_in_time_repeat);
    tcase_add_test(tests, the_nearest_body_is_picked_as_it_is_drawn);
    tcase_add_test(tests, each_shape_is_picked_on_its_surface);
    tcase_add_test(tests, a_cloth_is_picked_from_both_sides_and_a_terrain_only_hides);
    tcase_add_test(tests, a_terrain_is_counted_once_and_particles_in_every_frame);
    tcase_add_test(tests, saving_a_header_counts_as_saving_its_task);
    tcase_add_test(tests, the_longest_message_leaves_the_scene_in_view);
    tcase_add_test(tests, a_tall_window_stacks_the_two_views);
    tcase_add_test(tests, the_side_panel_leaves_no_sliver_of_scene);
    tcase_add_test(tests, warnings_are_listed_once_and_without_excerpts);
    tcase_add_test(tests, plain_words_come_before_their_warning);
    suite_add_tcase(suite, tests);
    return suite;
}
