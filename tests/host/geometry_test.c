/* Models and soft bodies on their way through the host: replies, run files, comparisons and measurements. */
#include "base/random.h"
#include "checker/comparison.h"
#include "course/geometry/stored_geometry.h"
#include "course/play/measurement.h"
#include "course/run_file.h"
#include "host/scenes/frame_reply.h"
#include "support/shapes.h"
#include "support/support.h"

enum {
    TERRAIN,
    HULL,
    COMPOUND,
    CAPSULE,
    CHAIN,
    CLOTH
};

static const mat3s HALF_TURN_ABOUT_Z = {{{-1, 0, 0}, {0, -1, 0}, {0, 0, 1}}};

static Frame frame, other;
static ModelSet received;

static void set_up(void)
{
    add_terrain(&frame, 72, 20, 1);
    add_octahedron(&frame, 0.5f, (vec3s){{0, 2, 0}});
    add_dumbbell(&frame, (vec3s){{3, 2, 0}});
    add_simple_body(&frame, FRAME_CAPSULE, (vec3s){{0.2f, 1, 0.2f}}, (vec3s){{-3, 2, 0}});
    add_chain(&frame, 10, (vec3s){{0, 5, 0}}, (vec3s){{0, 4, 0}});
    add_cloth(&frame, 64, 2, (vec3s){{0, 3, 0}});
    LIST_ADD(&frame.links,
             (FrameLink){FRAME_HINGE, {{1, 2, 3}}, {{1, 2.5f, 3}}, 0, 7, 2, 3, {{0.6f, 0.8f, 0}}});
}

static void tear_down(void)
{
    frame_free(&frame);
    frame_free(&other);
    model_set_free(&received);
}

/* ---- Replies ---- */

#define ADD_LIST(text, list) \
    text_add_bytes(text, (list)->count > 0 ? (const void *)(list)->items : "", LIST_BYTES(list))

static bool send_model(const Geometry *geometry, uint32_t extra_vertices)
{
    const ModelHead head = {geometry->particle_radius, (uint32_t)geometry->pieces.count,
                            (uint32_t)geometry->vertices.count + extra_vertices,
                            (uint32_t)geometry->triangles.count, (uint32_t)geometry->edges.count};
    Text bytes = {0};
    text_add_bytes(&bytes, &head, sizeof head);
    ADD_LIST(&bytes, &geometry->pieces);
    ADD_LIST(&bytes, &geometry->vertices);
    ADD_LIST(&bytes, &geometry->triangles);
    ADD_LIST(&bytes, &geometry->edges);
    const bool accepted = model_from_reply(&(Reply){REPLY_MODEL, bytes.chars, bytes.length}, &received);
    text_free(&bytes);
    return accepted;
}

static void send_all_models(void)
{
    FOR_EACH (Model *const, model, &frame.models.list)
        ck_assert(send_model(&(*model)->geometry, 0));
}

/* It arrives as `other`. */
static bool send_frame(const Frame *sent)
{
    const FrameHead head = {.settings.dt = 0.01f,
                            .bodies = (uint32_t)sent->bodies.count,
                            .links = (uint32_t)sent->links.count,
                            .particles = (uint32_t)sent->particles.count};
    Text bytes = {0};
    text_add_bytes(&bytes, &head, sizeof head);
    ADD_LIST(&bytes, &sent->bodies);
    ADD_LIST(&bytes, &sent->links);
    ADD_LIST(&bytes, &sent->particles);
    const bool accepted = frame_from_reply(&(Reply){REPLY_FRAME, bytes.chars, bytes.length}, &received,
                                           &other, &(HkSettings){0});
    text_free(&bytes);
    return accepted;
}

START_TEST(a_model_is_kept_for_as_long_as_each_frame_uses_it)
{
    ck_assert(!send_frame(&frame));
    send_all_models();
    ck_assert(send_frame(&frame));
    const Geometry *terrain = body_geometry(&other, &other.bodies.items[TERRAIN]);
    ck_assert_uint_eq(terrain->triangles.count, 2UL * 71 * 71);
    ck_assert(send_frame(&frame));
    ck_assert_ptr_eq(body_geometry(&other, &other.bodies.items[TERRAIN]), terrain);
    ck_assert_double_eq(frame_distance(&(Scene){0}, &other, &frame), 0);
    ck_assert(send_frame(&(Frame){0}));
    ck_assert_uint_eq(received.bytes, 0);
    ck_assert(!send_frame(&frame));
}

START_TEST(a_frame_with_a_bad_count_or_index_is_refused)
{
    send_all_models();
    FrameBody *bodies = frame.bodies.items;
    if (_i == 0)
        frame.particles.count--;
    if (_i == 1)
        LIST_ADD(&frame.particles, glms_vec3_zero());
    if (_i == 2)
        bodies[CLOTH].first_particle++;
    if (_i == 3)
        bodies[CHAIN].first_particle = UINT32_MAX;
    if (_i == 4)
        bodies[HULL].model++;
    if (_i == 5)
        bodies[COMPOUND].shape = FRAME_SOFT;
    if (_i == 6)
        bodies[CHAIN].model = bodies[CLOTH].model;
    if (_i == 7)
        bodies[HULL].shape = FRAME_SOFT + 1;
    if (_i == 8)
        frame.links.items[0].kind = FRAME_WELD + 1;
    ck_assert(!send_frame(&frame));
}

START_TEST(a_model_with_a_bad_count_index_or_number_is_refused)
{
    Piece piece = {.shape = FRAME_BOX};
    vec3s vertices[3] = {0};
    Triangle triangle = {{0, 1, 2}};
    Edge edge = {{0, 2}};
    Geometry geometry = {{&piece, 1, 1}, {vertices, 3, 3}, {&triangle, 1, 1}, {&edge, 1, 1}, 0};
    ck_assert(send_model(&geometry, 0));
    triangle.corners[2] += _i == 0;
    edge.ends[0] -= _i == 1;
    piece.shape = _i == 2 ? FRAME_HULL : piece.shape;
    piece.rotation.m11 = _i == 3 ? INFINITY : 0;
    vertices[1].y = _i == 4 ? NAN : 0;
    geometry.particle_radius = _i == 5 ? NAN : 0;
    /* Multiplied by the size of a vertex, the second count would overflow 32 bits to just the right size. */
    ck_assert(!send_model(&geometry, _i == 6 ? 1 : _i == 7 ? 1U << 30U : 0));
    ck_assert_uint_eq(received.list.count, 1);
}

START_TEST(endless_models_are_refused)
{
    vec3s vertex = {0};
    while (send_model(&(Geometry){.vertices = {&vertex, 1, 1}}, 0))
        ck_assert_float_le(++vertex.x, 2 * MAX_MODELS_IN_FRAME);
    ck_assert_float_eq(vertex.x, 2 * MAX_MODELS_IN_FRAME);
}

START_TEST(one_lost_particle_makes_its_body_not_finite)
{
    send_all_models();
    frame.particles.items[2000].z = _i == 0 ? NAN : INFINITY;
    ck_assert(send_frame(&frame));
    ck_assert(!frame_is_finite(&other) && !body_is_finite(&other.bodies.items[CLOTH]));
    ck_assert(body_is_finite(&other.bodies.items[CHAIN]));
}

/* ---- Run files ---- */

START_TEST(small_numbers_come_back_between_other_values)
{
    int64_t numbers[] = {0, 1, -1, 2, -300, 0, 0, (int64_t)1 << 50, -((int64_t)1 << 50)},
            read[COUNT_OF(numbers)];
    Text bytes = {0};
    Serialiser writer = serialiser_for_writing(SERIAL_DELTA, &bytes);
    serialise_count(&writer, 0, 9);
    serialise_small_numbers(&writer, numbers, COUNT_OF(numbers));
    serialise_count(&writer, 0, 9);
    serialise_count(&writer, 7, 9);
    ck_assert(serialiser_finish(&writer));
    for (size_t length = 0; length <= bytes.length; length++) {
        Serialiser reader = serialiser_for_reading(SERIAL_DELTA, bytes.chars, length);
        size_t sum = serialise_count(&reader, 0, 9);
        serialise_small_numbers(&reader, read, COUNT_OF(read));
        for (int i = 0; i < 2; i++)
            sum += serialise_count(&reader, 0, 9);
        ck_assert(serialiser_finish(&reader) == (length == bytes.length));
        ck_assert_uint_eq(sum, length == bytes.length ? 7 : 0);
    }
    ck_assert_mem_eq(read, numbers, sizeof numbers);
    text_free(&bytes);
}

/* Five samples a second of a cloth with waves 10 cm high, which travel across it. */
static Reference waving_cloth(int seconds)
{
    Reference reference = {.steps_per_sample = 24, .seconds_per_sample = 0.2};
    for (int i = 0; i <= 5 * seconds; i++) {
        Frame sample = {0};
        frame_copy(&sample, &frame);
        sample.time = 0.2 * i;
        FOR_EACH (vec3s, particle, &sample.particles)
            for (int axis = 0; axis < 3; axis++)
                particle->raw[axis] += 0.05f * sinf(8 * particle->x + 5 * particle->z + (float)(i + axis));
        follow_particles(&sample);
        LIST_ADD(&reference.samples, sample);
    }
    return reference;
}

/* Returns the size of the file. */
static size_t store_and_load(Scene scene, const Reference *reference, Reference *loaded)
{
    Text bytes = {0};
    ck_assert(run_file_encode(&scene, reference, &bytes));
    ck_assert_int_eq(run_file_decode(&bytes, &scene, loaded), RUN_FILE_OK);
    const size_t size = bytes.length;
    text_free(&bytes);
    return size;
}

START_TEST(a_stored_cloth_is_small_and_well_within_the_tolerance)
{
    const Scene scene = {.sheet = 12, .comparison.tolerance = _i == 0 ? 0.02f : 0.004f};
    Reference reference = waving_cloth(6), loaded;
    ck_assert_uint_lt(store_and_load(scene, &reference, &loaded), _i == 0 ? 300000 : 500000);
    ck_assert_uint_eq(loaded.samples.count, reference.samples.count);
    const Frame *first = &loaded.samples.items[0];
    for (size_t i = 0; i < loaded.samples.count; i++) {
        const Frame *sample = &loaded.samples.items[i];
        ck_assert_double_lt(frame_distance(&scene, &reference.samples.items[i], sample),
                            0.05 * scene.comparison.tolerance);
        ck_assert_mem_eq(sample->models.list.items, first->models.list.items,
                         LIST_BYTES(&first->models.list));
    }
    reference_free(&reference);
    reference_free(&loaded);
}

START_TEST(stored_models_and_joints_come_back)
{
    Reference reference = waving_cloth(0), loaded;
    store_and_load((Scene){.sheet = 12}, &reference, &loaded);
    const Frame *sample = &loaded.samples.items[0];
    FOR_EACH (const FrameBody, body, &sample->bodies) {
        const FrameBody *original = frame_body(&reference.samples.items[0], body->id);
        const Geometry *stored = body_geometry(sample, body), *wanted = body_geometry(&frame, original);
        ck_assert_int_eq(body->shape, original->shape);
        ck_assert_float_lt(glms_vec3_distance(body->size, original->size), 2e-4f);
        ck_assert(stored->triangles.count == wanted->triangles.count &&
                  stored->edges.count == wanted->edges.count);
        for (size_t i = 0; i < wanted->triangles.count; i++)
            ck_assert(memcmp(&stored->triangles.items[i], &wanted->triangles.items[i], sizeof(Triangle)) ==
                      0);
        for (size_t i = 0; i < wanted->edges.count; i++)
            ck_assert_mem_eq(&stored->edges.items[i], &wanted->edges.items[i], sizeof(Edge));
        for (size_t i = 0; i < wanted->vertices.count; i++)
            ck_assert(glms_vec3_distance(stored->vertices.items[i], wanted->vertices.items[i]) < 1e-4f);
    }
    const FrameLink *hinge = &sample->links.items[0];
    ck_assert(hinge->kind == FRAME_HINGE && hinge->body_a == 2 && hinge->body_b == 3);
    ck_assert_float_lt(glms_vec3_distance(hinge->to, frame.links.items[0].to), 1e-3f);
    ck_assert_float_lt(glms_vec3_distance(hinge->axis, frame.links.items[0].axis), 2e-3f);
    reference_free(&reference);
    reference_free(&loaded);
}

/* A run file has a checksum, but the class page's runs have none. */
START_TEST(damaged_geometry_is_refused_or_valid)
{
    add_octahedron(&other, 1, glms_vec3_zero());
    add_cloth(&other, 3, 1, glms_vec3_zero());
    Text bytes = {0};
    Random random = {12};
    int refused = 0;
    for (int round = 0; round < 300; round++) {
        Frame read = {0};
        LIST_ASSIGN(&read.bodies, other.bodies.items, other.bodies.count);
        text_cut(&bytes, 0);
        for (int reading = 0; reading < 2; reading++) {
            StoredGeometry stored = {.particle_unit = 1e-3};
            Serialiser serialiser = reading ? serialiser_for_reading(SERIAL_DELTA, bytes.chars, bytes.length)
                                            : serialiser_for_writing(SERIAL_DELTA, &bytes);
            serialise_models(&serialiser, &stored, &other, 1);
            serialise_geometry(&serialiser, &stored, reading ? &read : &other);
            const bool is_good = serialiser_finish(&serialiser);
            ck_assert(!reading || !is_good || frame_has_its_particles(&read));
            refused += !is_good;
            bytes.chars[random_below(&random, bytes.length)] = (char)random_below(&random, 256);
            stored_geometry_free(&stored);
        }
        frame_free(&read);
    }
    ck_assert_int_gt(refused, 100);
    text_free(&bytes);
}

START_TEST(particles_are_interpolated_between_samples)
{
    Reference reference = waving_cloth(1);
    reference_frame(&reference, 0.25, &other);
    const vec3s expected = glms_vec3_lerp(reference.samples.items[1].particles.items[777],
                                          reference.samples.items[2].particles.items[777], 0.25f);
    ck_assert_float_lt(glms_vec3_distance(other.particles.items[777], expected), 1e-6f);
    reference_free(&reference);
    ck_assert_uint_eq(body_geometry(&other, &other.bodies.items[CLOTH])->vertices.count, 64UL * 64);
}

/* ---- Comparing and measuring ---- */

START_TEST(one_stray_particle_is_found_and_its_body_named)
{
    const Scene scene = {.comparison = {0.01f, 1}};
    const Reference reference = {1, 0.1, {&frame, 1, 1}};
    frame_copy(&other, &frame);
    other.particles.items[3000].y += 0.25f;
    follow_particles(&other);
    Comparison comparison = {0};
    ck_assert(comparison_add(&comparison, &scene, &reference, &other));
    ck_assert_double_eq_tol(comparison.distance, 0.25, 1e-6);
    ck_assert_str_eq(comparison.furthest, frame.bodies.items[CLOTH].name);
    other.bodies.items[CLOTH].model = other.bodies.items[CHAIN].model;
    ck_assert_double_infinite(frame_distance(&scene, &other, &frame));
}

START_TEST(a_turn_counts_by_the_extent_of_the_shape)
{
    /* Half a turn about z moves a point by twice its distance from that axis. */
    const double slant = 0.2 / sqrt(3);
    const double radii[] = {
        [HULL] = hypot(0.5, 0.5), [COMPOUND] = hypot(1.3, 0.3), [CAPSULE] = hypot(slant, 1 + slant)};
    frame_copy(&other, &frame);
    other.bodies.items[_i].rotation = HALF_TURN_ABOUT_Z;
    ck_assert_double_eq_tol(frame_distance(&(Scene){0}, &other, &frame), 2 * radii[_i], 1e-5);
}

START_TEST(a_summary_tells_a_flat_cloth_from_a_crumpled_one)
{
    Frame crumpled = {0};
    add_cloth(&other, 2, 2, GLMS_YUP);
    add_cloth(&crumpled, 2, 0, GLMS_YUP);
    ck_assert_double_eq_tol(frame_distance(&(Scene){.comparison.summary_only = true}, &crumpled, &other),
                            sqrt(2), 1e-6);
    frame_free(&crumpled);
}

START_TEST(every_shape_has_a_bottom_and_a_top)
{
    static const struct {
        const char *text;
        float value;
    } plots[] = {{"top:body1", 1},       {"bottom:body2", 1.5f},    {"top:body3", 3.3f},
                 {"bottom:body4", 0.8f}, {"bottom:body5", 4},       {"top:body5", 5},
                 {"height:body5", 4.5f}, {"tension:body2-body3", 7}};
    frame.bodies.items[COMPOUND].rotation = (mat3s){{{0, 1, 0}, {-1, 0, 0}, {0, 0, 1}}};
    for (size_t i = 0; i < COUNT_OF(plots); i++) {
        Measurement measurement;
        ck_assert(measurement_parse(&measurement, plots[i].text, &frame, NULL));
        ck_assert_float_eq_tol(measurement_value(measurement, &frame), plots[i].value, 5e-3f);
    }
}

Suite *geometry_suite(void)
{
    TCase *tests = tcase_create("geometry");
    tcase_add_checked_fixture(tests, set_up, tear_down);
    tcase_add_test(tests, a_model_is_kept_for_as_long_as_each_frame_uses_it);
    tcase_add_loop_test(tests, a_frame_with_a_bad_count_or_index_is_refused, 0, 9);
    tcase_add_loop_test(tests, a_model_with_a_bad_count_index_or_number_is_refused, 0, 8);
    tcase_add_test(tests, endless_models_are_refused);
    tcase_add_loop_test(tests, one_lost_particle_makes_its_body_not_finite, 0, 2);
    tcase_add_test(tests, small_numbers_come_back_between_other_values);
    tcase_add_loop_test(tests, a_stored_cloth_is_small_and_well_within_the_tolerance, 0, 2);
    tcase_add_test(tests, stored_models_and_joints_come_back);
    tcase_add_test(tests, damaged_geometry_is_refused_or_valid);
    tcase_add_test(tests, particles_are_interpolated_between_samples);
    tcase_add_test(tests, one_stray_particle_is_found_and_its_body_named);
    tcase_add_loop_test(tests, a_turn_counts_by_the_extent_of_the_shape, HULL, CAPSULE + 1);
    tcase_add_test(tests, a_summary_tells_a_flat_cloth_from_a_crumpled_one);
    tcase_add_test(tests, every_shape_has_a_bottom_and_a_top);
    Suite *suite = suite_create("geometry");
    suite_add_tcase(suite, tests);
    return suite;
}
