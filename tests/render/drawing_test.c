/* Tests the renderer, the canvas and the plots on frames that are built by hand. */
#include "easel.h"

#include "base/random.h"
#include "render/plots.h"

enum {
    FLOOR = 0,
    BALL,
    BOX,
    ANCHOR,
    SPRING = 0,
    ROPE,
};

static void add_body(FrameShape shape, vec3s size, vec3s position, float mass)
{
    const int id = (int)frame.bodies.count + 1;
    LIST_ADD(&frame.bodies, (FrameBody){.id = id,
                                        .shape = shape,
                                        .size = size,
                                        .colour = mass > 0 ? id : 0,
                                        .mass = mass,
                                        .position = position,
                                        .rotation = glms_mat3_identity(),
                                        .velocity = {{0, 6 * mass, 0}}});
}

static void set_up(void)
{
    const vec3s ball = {{-3, 2, 0}}, box = {{3, 2, 0}}, anchor = {{0, 4.5f, 0}};
    add_body(FRAME_PLANE, GLMS_YUP, GLMS_VEC3_ZERO, 0);
    add_body(FRAME_SPHERE, glms_vec3_fill(0.8f), ball, 1);
    add_body(FRAME_BOX, glms_vec3_fill(0.9f), box, 1);
    add_body(FRAME_SPHERE, glms_vec3_fill(0.2f), anchor, 0);
    LIST_ADD(&frame.links, (FrameLink){FRAME_SPRING, ball, anchor, 3, .tension = 30});
    LIST_ADD(&frame.links, (FrameLink){FRAME_ROPE, ball, box, 6, .tension = 20});
    LIST_ADD(&frame.contacts, (FrameContact){{{0, 0, 2}}, GLMS_YUP, 0, 1});
    easel_open();
}

static bool shows_ball(Image image)
{
    const Colour seen = colour_at(image, frame.bodies.items[BALL].position);
    return seen.blue > seen.red + 25; /* it is sky blue, and the background is grey */
}

/* A rope is about a pixel wide, so this looks a little above and below the position too. */
static bool shows_rope(Image image, vec3s position)
{
    bool seen = false;
    for (int i = -2; i <= 2; i++)
        seen |= colour_at(image, glms_vec3_muladds(GLMS_YUP, 0.02f * (float)i, position)).blue < 170;
    return seen;
}

START_TEST(each_way_of_turning_a_cube_looks_different)
{
    const mat3s about_x = {{{1, 0, 0}, {0, 0, 1}, {0, -1, 0}}},
                about_y = {{{0, 0, -1}, {0, 1, 0}, {1, 0, 0}}};
    mat3s *rotation = &frame.bodies.items[BOX].rotation;
    /* Repeating one turn about x and three about y, in alternating directions, visits all 24 orientations. */
    for (int i = 0; i < 24; i++) {
        const mat3s turn = i % 4 == 0 ? about_x : (i / 4) % 2 == 0 ? about_y : glms_mat3_transpose(about_y);
        *rotation = glms_mat3_mul(turn, *rotation);
        const Image image = draw();
        for (int earlier = 0; earlier < i; earlier++)
            ck_assert_msg(count_different_patches(&image, &images.items[earlier]) > 0, "%d and %d", i,
                          earlier);
    }
}

START_TEST(sleep_rotation_and_slack_are_visible)
{
    const Image plain = draw();
    FrameBody *ball = &frame.bodies.items[BALL];
    ball->asleep = true;
    ck_assert_int_gt(patches_changed_since(plain), 10);
    ball->asleep = false;
    ball->rotation = (mat3s){{{0, 1, 0}, {-1, 0, 0}, {0, 0, 1}}};
    ck_assert_int_gt(patches_changed_since(plain), 10);

    /* A rope of 6.5 m over 6 m hangs about sqrt(3 * 6 * 0.5 / 8) = 1.06 m low. */
    const vec3s taut_middle = {{0, 2, 0}}, slack_middle = {{0, 0.94f, 0}};
    ck_assert(shows_rope(plain, taut_middle));
    ck_assert(!shows_rope(plain, slack_middle));
    frame.links.items[ROPE].rest_length = 6.5f;
    const Image slack = draw();
    ck_assert(!shows_rope(slack, taut_middle));
    ck_assert(shows_rope(slack, slack_middle));
}

START_TEST(a_ghost_shows_only_where_it_differs)
{
    const Image alone = draw();
    Frame ghost = {0};
    frame_copy(&ghost, &frame);
    view.ghost = &ghost;
    ghost.bodies.items[BOX].position.x += 1e-3f;
    const Image together = draw();
    ck_assert_int_eq(count_different_pixels(&alone, &together), 0);
    ghost.bodies.items[BOX].position.y += 1;
    const Image apart = draw();
    ck_assert_int_gt(count_different_pixels(&alone, &apart), 500);
    frame_free(&ghost);
}

START_TEST(planes_hide_no_body)
{
    add_body(FRAME_PLANE, (vec3s){{0, 0, -1}}, (vec3s){{0, 0, 3}}, 0); /* between the eye and the bodies */
    ck_assert(shows_ball(draw()));
    frame.bodies.items[BALL].position.y = -0.9f; /* wholly below the floor */
    ck_assert(shows_ball(draw()));
}

START_TEST(each_overlay_draws_in_its_colour)
{
    const Colour colours[OVERLAY_COUNT] = {palette.velocity, palette.pull,
                                           palette.contact,  colour_mix(palette.sky, palette.pull, 0.6f),
                                           palette.axes[0],  colour_mix(palette_body(2), palette.ink, 0.15f)};
    Trails trails = {0};
    for (int i = 0; i < 10; i++) {
        frame.time += 0.05;
        frame.bodies.items[BALL].position.y += 0.25f;
        trails_add(&trails, &frame);
    }
    const Image plain = draw();
    for (Overlay overlay = 0; overlay < OVERLAY_COUNT; overlay++) {
        view.overlays = (Overlays){.trails = &trails};
        view.overlays.shown[overlay] = true;
        const Image image = draw();
        ck_assert_msg(count_pixels_like(&image, colours[overlay]) >
                          count_pixels_like(&plain, colours[overlay]) + 10,
                      "no %s", overlay_name(overlay));
    }
    trails_free(&trails);
}

static void corrupt(Random *random, float *numbers, size_t count)
{
    static const float extremes[] = {NAN, INFINITY, -INFINITY, 3e38f, -1e20f, 9e5f, 1e-40f, 0};
    numbers[random_below(random, count)] = extremes[random_below(random, COUNT_OF(extremes))];
}

START_TEST(extreme_numbers_do_not_ruin_the_picture)
{
    Frame valid = {0};
    LIST_ADD(&frame.marks, (FrameMark){FRAME_ARROW, GLMS_XUP, GLMS_YUP, ""});
    frame_copy(&valid, &frame);
    view.ghost = &valid;
    memset(view.overlays.shown, true, sizeof view.overlays.shown);
    const Image before = draw();
    Random random = {7};
    for (int round = 0; round < 60; round++) {
        frame_copy(&frame, &valid);
        FrameBody *box = &frame.bodies.items[BOX];
        FrameLink *link = &frame.links.items[round % 2];
        corrupt(&random, round % 3 == 0 ? box->position.raw : box->rotation.raw[round % 3], 3);
        corrupt(&random, box->velocity.raw, 3);
        corrupt(&random, link->to.raw, 3);
        corrupt(&random, round % 4 < 2 ? &link->rest_length : &link->tension, 1);
        corrupt(&random, round % 2 ? frame.contacts.items[0].normal.raw : &frame.contacts.items[0].impulse,
                1);
        corrupt(&random, frame.marks.items[0].to.raw, 3);
        ck_assert_msg(patches_changed_since(before) < WIDTH * HEIGHT / 36 / 3, "round %d", round);
    }
    frame_free(&valid);
}

/* Finishes the current picture, and checks that nothing was drawn outside the box. */
static bool all_is_drawn_within(Rect box)
{
    canvas_fill(canvas, rect_inset(box, -1), 0, palette.paper);
    const Image covered = finish();
    return count_pixels_like(&covered, palette.paper) == (long)WIDTH * HEIGHT;
}

START_TEST(labels_at_one_place_can_all_be_read)
{
    const Image plain = draw();
    const FrameMark label = {.kind = FRAME_LABEL, .from = {{3, 4.2f, 0}}, .text = "a label on the sky"};
    LIST_ADD(&frame.marks, label);
    const Image one = draw();
    LIST_ADD(&frame.marks, label);
    const Image two = draw();
    ck_assert_int_gt(count_different_pixels(&plain, &two), count_different_pixels(&plain, &one) * 7 / 4);
}

static void draw_plot(Rect area, Plot plot, const Curves *curves, double now)
{
    Chart chart = plot_of_total(plot, curves);
    chart_draw(canvas, area, &chart, now, (Point){NAN, NAN});
    chart_free(&chart);
}

START_TEST(a_game_gets_its_texts_and_plain_boxes_and_a_blamed_body_its_name)
{
    const Image usual = draw();
    frame.display.plain_bodies = true;
    const Image plain = draw();
    ck_assert_int_gt(count_different_pixels(&usual, &plain), 100);
    LIST_ADD(&frame.texts, (FrameText){HK_MIDDLE, "Hole in one"});
    const Image with_text = draw();
    ck_assert_int_gt(count_pixels_like(&with_text, palette.ink),
                     count_pixels_like(&plain, palette.ink) + 100);
    strcpy(frame.bodies.items[1].name, "culprit");
    view.blamed = "nobody";
    const Image blameless = draw();
    ck_assert_int_eq(count_different_pixels(&with_text, &blameless), 0);
    view.blamed = "culprit";
    const Image blamed = draw();
    ck_assert_int_gt(count_different_pixels(&with_text, &blamed), 100);
}

START_TEST(legends_and_plots_stay_inside_a_small_area)
{
    const Rect small = {200, 100, 90, 110};
    memset(view.overlays.shown, true, sizeof view.overlays.shown);
    begin();
    overlays_draw_legend(&view.overlays, &frame, "reference", &view.scene_scale, canvas, small);
    draw_plot(small, PLOT_DISTANCE, &(Curves){.tolerance = 0.1f}, 0);
    ck_assert(all_is_drawn_within(small));
    overlays_draw_legend(&(Overlays){0}, &frame, "reference", &view.scene_scale, canvas, whole);
    ck_assert(!all_is_drawn_within(small));
}

START_TEST(text_stays_inside_its_box)
{
    const TextStyle style = {14, palette.ink, FACE_MONO, ALIGN_LEFT};
    const float letter = canvas_text_width(canvas, style, "a"), line = text_line_height(style);
    ck_assert_float_eq_tol(canvas_text_width(canvas, style, "μ°é"), 3 * letter, 1e-3f);
    ck_assert_float_eq(canvas_paragraph_height(canvas, 7 * letter, style, "one two three\nfour"), 3 * line);
    ck_assert_float_eq(canvas_paragraph_height(canvas, 4 * letter, style, "unbreakable"), 3 * line);

    begin();
    const Rect box = {40, 30, 120, 3 * line};
    canvas_paragraph(canvas, box, style,
                     "broken \xff\xc3 bytes \xe2\x82 and far more words than three lines can hold");
    const Image written = finish();
    ck_assert_int_gt(count_pixels_like(&written, palette.ink), 30);
    ck_assert(all_is_drawn_within(box));
}

START_TEST(text_survives_a_full_glyph_atlas)
{
    for (int round = 0; round < 2; round++) {
        begin();
        for (int size = 100; size < 160 * round; size++)
            canvas_text(canvas, (Point){WIDTH, 0},
                        (TextStyle){(float)size, palette.ink, FACE_BOLD, ALIGN_LEFT}, " WMQ@");
        canvas_text(canvas, (Point){10, 10}, (TextStyle){20, palette.ink, FACE_REGULAR, ALIGN_LEFT}, "Hooke");
        finish();
    }
    ck_assert_int_gt(count_pixels_like(&images.items[1], palette.ink), 30);
    ck_assert_int_eq(count_different_pixels(&images.items[0], &images.items[1]), 0);
}

START_TEST(plots_are_drawn_for_any_values)
{
    const float scales[] = {0, 1e-30f, 1, -1e4f, 3e37f};
    for (size_t i = 0; i < COUNT_OF(scales); i++) {
        Curves curves = {.duration = 2, .tolerance = 0.1f};
        for (int step = 0; step < 10; step++) {
            const Frame reference = {.time = 0.2 * step, .energy = (float)step};
            const Frame yours = {.time = 0.2 * step, .energy = step == 5 ? NAN : scales[i] * (float)step};
            curves_add(&curves, &yours, &reference, step == 7 ? INFINITY : fabsf(yours.energy));
        }
        for (Plot plot = 0; plot < PLOT_COUNT; plot++) {
            begin();
            draw_plot(whole, plot, &curves, 0.5);
            const Image image = finish();
            const Colour band = colour_mix(palette.reference, palette.paper, 0.55f);
            ck_assert_int_gt(count_pixels_like(&image, plot == PLOT_DISTANCE ? palette.warning : band), 150);
            const Image without_curves = (begin(), draw_plot(whole, plot, &(Curves){0}, 0), finish());
            ck_assert_int_gt(count_different_patches(&image, &without_curves), 20);
        }
        curves_free(&curves);
    }
}

Suite *drawing_suite(void)
{
    Suite *suite = suite_create("drawing");
    TCase *cases = tcase_create("drawing");
    tcase_add_checked_fixture(cases, set_up, easel_close);
    tcase_add_test(cases, each_way_of_turning_a_cube_looks_different);
    tcase_add_test(cases, sleep_rotation_and_slack_are_visible);
    tcase_add_test(cases, a_ghost_shows_only_where_it_differs);
    tcase_add_test(cases, planes_hide_no_body);
    tcase_add_test(cases, each_overlay_draws_in_its_colour);
    tcase_add_test(cases, extreme_numbers_do_not_ruin_the_picture);
    tcase_add_test(cases, labels_at_one_place_can_all_be_read);
    tcase_add_test(cases, a_game_gets_its_texts_and_plain_boxes_and_a_blamed_body_its_name);
    tcase_add_test(cases, legends_and_plots_stay_inside_a_small_area);
    tcase_add_test(cases, text_stays_inside_its_box);
    tcase_add_test(cases, text_survives_a_full_glyph_atlas);
    tcase_add_test(cases, plots_are_drawn_for_any_values);
    suite_add_tcase(suite, cases);
    return suite;
}
