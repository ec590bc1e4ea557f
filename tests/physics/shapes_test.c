/* The tables of shapes and of shape pairs are complete, and the functions of each shape agree with each
 * other. When you add a kind of shape, these tests tell you what is still missing. */
#include "shape_rig.h"

#include "physics/collision/shape_pairs.h"

START_TEST(every_kind_of_shape_has_a_complete_row)
{
    HkWorld *world = convex_world();
    for (int kind = 0; kind < SHAPE_KIND_COUNT; kind++) {
        const ShapeType *type = hk_shape_types[kind];
        ck_assert_msg(type && type->name, "shape %d has no row", kind);
        ck_assert_msg(type->check && type->normalise && type->outer_radius && type->inner_radius &&
                          type->aabb && type->cast_ray &&
                          ((type->volume && type->inertia) || must_be_fixed(type)) &&
                          (type->support_face != NULL) == (type->contains != NULL),
                      "the %s lacks a function", type->name);
        HkShape example = example_shape(world, kind);
        ck_assert_int_eq(type->normalise(&example).kind, kind);
    }
    hk_world_free(world);
}
END_TEST

START_TEST(every_pair_of_shapes_that_can_meet_has_exactly_one_row)
{
    for (int a = 0; a < SHAPE_KIND_COUNT; a++) {
        for (int b = 0; b <= a; b++) {
            int rows =
                (hk_shape_pairs[a][b].collide != NULL) + (a != b && hk_shape_pairs[b][a].collide != NULL);
            bool can_meet = !must_be_fixed(hk_shape_types[a]) || !must_be_fixed(hk_shape_types[b]);
            ck_assert_msg(rows == can_meet, "%s against %s has %d rows", hk_shape_types[a]->name,
                          hk_shape_types[b]->name, rows);
        }
    }
}
END_TEST

START_TEST(a_kind_of_shape_without_a_row_is_refused)
{
    HkWorld *world = new_world(8);
    hk_world_on_message(world, NULL, NULL);
    HkShape shape = {.radius = 1, .half_size = V(1, 1, 1), .normal = V(0, 1, 0)};
    const int kinds[] = {-1, SHAPE_KIND_COUNT};
    for (int i = 0; i < 2; i++) {
        shape.kind = (HkShapeKind)kinds[i];
        ck_assert(!hk_body_is_valid(hk_body_new(world, &(HkBodyDef){.shape = shape})));
    }
    hk_world_free(world);
}
END_TEST

/* Finds a point of the surface by casting a ray at the centre, and checks it against the other functions. */
static void check_surface_point(const HkShape *shape, const HkBody *body, vec3s outward)
{
    const float nudge = 1e-3f;
    const ShapeType *type = shape_type(shape);
    Ray ray = {glms_vec3_scale(outward, 5), glms_vec3_negate(outward)};
    RayEntry entry = type->cast_ray(shape, ray);
    float radius = 5 - entry.distance;
    ck_assert(radius > type->inner_radius(shape) - nudge && radius < type->outer_radius(shape) + nudge);

    vec3s point = local_to_world(body, glms_vec3_scale(outward, radius));
    Aabb aabb = type->aabb(shape, body, nudge);
    ck_assert(aabb_encloses(&aabb, &(Aabb){point, point}));
    if (!type->support_face)
        return;
    vec3s normal = glms_mat3_mulv(body->rotation, entry.normal);
    HkPlane face = type->support_face(shape, body, normal);
    ck_assert_float_eq_tol(distance_along(face.point, point, face.normal), 0, nudge);
    ck_assert(type->contains(shape, body, local_to_world(body, glms_vec3_scale(outward, radius - nudge))));
    ck_assert(!type->contains(shape, body, add_scaled(point, normal, nudge)));
}

START_TEST(the_functions_of_each_solid_shape_describe_the_same_surface)
{
    Random random = {8};
    HkWorld *world = convex_world();
    for (int kind = 0; kind < SHAPE_KIND_COUNT; kind++) {
        HkShape shape = example_shape(world, kind);
        for (int trial = 0; !must_be_fixed(shape_type(&shape)) && trial < 200; trial++) {
            HkBody body = {.position = any_vector(&random, 3)};
            body.rotation = quat_get_rotation_matrix(any_orientation(&random));
            check_surface_point(&shape, &body, unit_vector(any_vector(&random, 1)));
        }
    }
    hk_world_free(world);
}
END_TEST

/* Two overlapping bodies are pushed apart from the sheet that teaches their collision on, and not before. */
START_TEST(each_pair_of_shapes_collides_from_its_own_sheet_on)
{
    const struct {
        HkShapeKind fixed, free;
        int first_sheet;
    } cases[] = {{HK_SPHERE, HK_SPHERE, 2}, {HK_PLANE, HK_SPHERE, 2}, {HK_BOX, HK_SPHERE, 4},
                 {HK_SPHERE, HK_BOX, 4},    {HK_PLANE, HK_BOX, 4},    {HK_BOX, HK_BOX, 5}};
    for (size_t i = 0; i < sizeof cases / sizeof cases[0]; i++) {
        for (int sheet = 1; sheet <= HK_LAST_SHEET; sheet++) {
            HkWorld *world = new_world(sheet);
            hk_world_set_gravity(world, V(0, 0, 0));
            hk_body_new(world, &(HkBodyDef){.shape = example_shape(world, cases[i].fixed)});
            HkBodyId body = hk_body_new(world, &(HkBodyDef){.shape = example_shape(world, cases[i].free),
                                                            .mass = 1,
                                                            .position = V(0, 0.45f, 0)});
            hk_world_step(world);
            bool moved = !glms_vec3_eqv(hk_body_position(body), V(0, 0.45f, 0));
            ck_assert_msg(moved == (sheet >= cases[i].first_sheet), "case %zu on sheet %d", i, sheet);
            hk_world_free(world);
        }
    }
}
END_TEST

SUITE(shapes, every_kind_of_shape_has_a_complete_row, every_pair_of_shapes_that_can_meet_has_exactly_one_row,
      a_kind_of_shape_without_a_row_is_refused, the_functions_of_each_solid_shape_describe_the_same_surface,
      each_pair_of_shapes_collides_from_its_own_sheet_on)
