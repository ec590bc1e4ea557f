/* The solutions of sheet 11, compared with brute force. */
#include "shape_rig.h"

static HkBox any_box(Random *random)
{
    HkBox box = {.centre = any_vector(random, 2)};
    box.half_size = glms_vec3_adds(any_vector(random, 0.4f), 0.6f);
    box.rotation = quat_get_rotation_matrix(any_orientation(random));
    return box;
}

static HkSphere any_sphere(Random *random)
{
    vec3s centre = any_vector(random, 2);
    return (HkSphere){centre, random_between(random, 0.2f, 1)};
}

static HkCapsule any_capsule(Random *random)
{
    HkSphere middle = any_sphere(random);
    vec3s direction = glms_vec3_normalize(any_vector(random, 1));
    return (HkCapsule){{middle.centre, direction, random_between(random, 0, 2)}, 0.5f * middle.radius};
}

/* m; negative inside. */
static float height_above_box(const HkBox *box, vec3s point)
{
    vec3s own = glms_mat3_mulv(glms_mat3_transpose(box->rotation), glms_vec3_sub(point, box->centre));
    vec3s beyond = glms_vec3_sub(glms_vec3_abs(own), box->half_size);
    return fminf(glms_vec3_max(beyond), 0) + glms_vec3_norm(glms_vec3_maxv(beyond, V(0, 0, 0)));
}

static float height_above(const HkObstacles *obstacles, int index, vec3s point)
{
    if (index >= obstacles->sphere_count)
        return height_above_box(&obstacles->boxes[index - obstacles->sphere_count], point);
    return glms_vec3_distance(point, obstacles->spheres[index].centre) - obstacles->spheres[index].radius;
}

/* Walks along the beam in small steps, and returns the fraction at which it first gets inside something. */
static float walk_beam(const HkBeam *beam, const HkObstacles *obstacles, int *entered)
{
    const int steps = 2000;
    for (int step = 1; step <= steps; step++) {
        vec3s point = glms_vec3_lerp(beam->start, beam->end, (float)step / (float)steps);
        for (*entered = 0; *entered < obstacles->sphere_count + obstacles->box_count; ++*entered) {
            if (height_above(obstacles, *entered, point) < 0 &&
                height_above(obstacles, *entered, beam->start) > 0)
                return (float)step / (float)steps;
        }
    }
    return INFINITY;
}

START_TEST(a_beam_echoes_where_a_walk_along_it_first_gets_inside)
{
    Random random = {1};
    double error = 0;
    int echoes = 0;
    for (int trial = 0; trial < 400; trial++) {
        HkObstacles obstacles = {.sphere_count = trial % 5, .box_count = trial / 5 % 5};
        for (int i = 0; i < 4; i++) {
            obstacles.spheres[i] = any_sphere(&random);
            obstacles.boxes[i] = any_box(&random);
        }
        HkBeam beam = {.start = any_vector(&random, 3)};
        beam.end = any_vector(&random, 2);
        int entered;
        float fraction = walk_beam(&beam, &obstacles, &entered);
        HkEcho echo;
        ck_assert_int_eq(beam_first_echo(&beam, &obstacles, &echo), isfinite(fraction) != 0);
        if (!isfinite(fraction))
            continue;
        echoes++;
        error = worst(error, fabsf(echo.fraction - fraction));
        vec3s outside = glms_vec3_add(echo.point, glms_vec3_scale(echo.normal, 0.1f));
        ck_assert_float_eq_tol(height_above(&obstacles, entered, outside), 0.1f, 1e-4f);
    }
    ck_assert_int_gt(echoes, 50);
    assert_within("beams: fraction from a walk in steps of 0.0005", error, 0.00051);
}
END_TEST

static vec3s along_axis(const HkCapsule *capsule, float from_middle)
{
    return glms_vec3_add(capsule->axis.centre,
                         glms_vec3_scale(capsule->axis.direction, from_middle * capsule->axis.half_length));
}

/* The distance between the axes, over a grid that closes in on the best place. */
static float distance_of_axes(const HkCapsule *a, const HkCapsule *b)
{
    float least = INFINITY, best[2] = {0, 0};
    for (int round = 0; round < 24; round++) {
        float step = 0.1f * powf(0.6f, (float)round), middle[2] = {best[0], best[1]};
        for (int i = -10; i <= 10; i++) {
            for (int j = -10; j <= 10; j++) {
                float s = glm_clamp(middle[0] + (float)i * step, -1, 1),
                      t = glm_clamp(middle[1] + (float)j * step, -1, 1);
                float distance = glms_vec3_distance(along_axis(a, s), along_axis(b, t));
                if (distance < least)
                    least = distance, best[0] = s, best[1] = t;
            }
        }
    }
    return least;
}

START_TEST(capsules_touch_where_their_axes_are_nearest)
{
    Random random = {2};
    double error = 0;
    for (int trial = 0; trial < 300; trial++) {
        HkCapsule a = any_capsule(&random), b = any_capsule(&random);
        if (trial % 3 == 1)
            b.axis.direction = glms_vec3_scale(a.axis.direction, trial % 2 ? 1 : -1);
        if (trial % 3 == 2)
            b.axis.half_length = 0;
        float gap = distance_of_axes(&a, &b) - a.radius - b.radius;
        HkContact contact;
        ck_assert(gap < 0.01f || !collide_capsule_capsule(&a, &b, gap - 0.01f, &contact));
        ck_assert(trial % 3 == 2
                      ? collide_capsule_sphere(&a, &(HkSphere){b.axis.centre, b.radius}, 9, &contact)
                      : collide_capsule_capsule(&a, &b, 9, &contact));
        error = worst(error, fabsf(contact.depth + gap));
        HkCapsule point_a = {.axis.centre = contact.point_a};
        error = worst(error, fabsf(distance_of_axes(&a, &point_a) - a.radius));
    }
    assert_within("capsules: mm from a search along both axes", 1000 * error, 0.05);
}
END_TEST

START_TEST(no_point_lies_beyond_a_support_point)
{
    Random random = {3};
    double error = 0;
    for (int trial = 0; trial < 300; trial++) {
        HkBox box = any_box(&random);
        HkCapsule capsule = any_capsule(&random);
        HkHull hull = {.count = 1 + trial % 64};
        any_cloud(&random, 1, hull.corners, hull.count);
        vec3s direction = glms_vec3_normalize(any_vector(&random, 1));

        double of_box = -INFINITY, of_hull = -INFINITY;
        for (int i = 0; i < 8; i++)
            of_box = worst(
                of_box, glms_vec3_dot(glms_mat3_mulv(box.rotation, box_corner(box.half_size, i)), direction));
        for (int i = 0; i < hull.count; i++)
            of_hull = worst(of_hull, glms_vec3_dot(glms_mat3_mulv(box.rotation, hull.corners[i]), direction));
        double of_capsule = capsule.radius + worst(glms_vec3_dot(along_axis(&capsule, -1), direction),
                                                   glms_vec3_dot(along_axis(&capsule, 1), direction));

        vec3s on_box = box_support_point(&box, direction);
        vec3s on_hull =
            glms_mat3_mulv(box.rotation, hull.corners[hull_support_corner(&hull, &box.rotation, direction)]);
        error = worst(error, fabsf(height_above_box(&box, on_box)));
        error = worst(error, fabs(glms_vec3_dot(glms_vec3_sub(on_box, box.centre), direction) - of_box));
        error = worst(error, fabs(glms_vec3_dot(on_hull, direction) - of_hull));
        error = worst(
            error, fabs(glms_vec3_dot(capsule_support_point(&capsule, direction), direction) - of_capsule));
    }
    assert_within("support points: mm from the furthest of all corners", 1000 * error, 0.002);
}
END_TEST

/* The least distance among all mixtures whose weights are multiples of 1/20. */
static float nearest_mixture(const vec3s p[4], int count)
{
    float least = INFINITY;
    for (int i = 0; i <= 20; i++) {
        for (int j = 0; i + j <= 20 && (j == 0 || count > 2); j++) {
            for (int k = 0; i + j + k <= 20 && (k == 0 || count > 3); k++) {
                vec3s sum = glms_vec3_scale(p[0], (float)(20 - i - j - k));
                sum = glms_vec3_muladds(
                    p[1], (float)i,
                    glms_vec3_muladds(p[2], (float)j, glms_vec3_muladds(p[3], (float)k, sum)));
                least = fminf(least, glms_vec3_norm(sum) / 20);
            }
        }
    }
    return least;
}

/* A mixture is the nearest point exactly if no corner lies on the origin's side of it. */
START_TEST(no_point_of_a_simplex_is_nearer_than_its_nearest)
{
    Random random = {4};
    double error = 0;
    int by_corners_used[5] = {0};
    for (int trial = 0; trial < 3000; trial++) {
        int count = 2 + trial % 3, used = 0;
        vec3s p[4], mixture = V(0, 0, 0);
        for (int i = 0; i < 4; i++)
            p[i] = any_vector(&random, 1);
        HkNearest nearest = count == 2   ? gjk_nearest_on_segment(p[0], p[1])
                            : count == 3 ? gjk_nearest_on_triangle(p[0], p[1], p[2])
                                         : gjk_nearest_in_tetrahedron(p[0], p[1], p[2], p[3]);
        float total = 0;
        for (int i = 0; i < 4; i++) {
            ck_assert(i < count ? nearest.weights[i] >= 0 : nearest.weights[i] == 0);
            used += nearest.weights[i] > 0;
            total += nearest.weights[i];
            mixture = glms_vec3_muladds(p[i], nearest.weights[i], mixture);
            if (i < count)
                error = worst(error, glms_vec3_dot(glms_vec3_sub(nearest.point, p[i]), nearest.point));
        }
        by_corners_used[used]++;
        error = worst(error, worst(fabsf(total - 1), glms_vec3_distance(mixture, nearest.point)));
        error = worst(error, glms_vec3_norm(nearest.point) - nearest_mixture(p, count));
    }
    for (int used = 1; used <= 4; used++)
        ck_assert_int_gt(by_corners_used[used], 50);
    assert_within("simplices: largest error in a weight or a distance", error, 1e-5);
}
END_TEST

static float gap_at(const HkBlade *blade, const HkBullet *bullet, float time)
{
    /* Turning the bullet backward about the axle is as good as turning the blade forward. */
    vec3s offset =
        glms_vec3_sub(glms_vec3_muladds(bullet->velocity, time, bullet->sphere.centre), blade->box.centre);
    offset = glms_vec3_rotate(offset, -blade->spin * time, blade->box.rotation.col[2]);
    return height_above_box(&blade->box, glms_vec3_add(blade->box.centre, offset)) - bullet->sphere.radius;
}

START_TEST(the_time_of_impact_is_never_after_the_first_touch)
{
    const float duration = 0.02f;
    Random random = {5};
    double gap = 0;
    int hits = 0;
    for (int trial = 0; trial < 300; trial++) {
        HkBlade blade = {.box = any_box(&random)};
        blade.spin = random_between(&random, -200, 200);
        blade.box.half_size = glms_vec3_mul(blade.box.half_size, V(1.5f, 0.2f, 0.02f));
        vec3s away = glms_vec3_scale_as(any_vector(&random, 1), 2);
        HkBullet bullet = {{glms_vec3_add(blade.box.centre, away), 0.02f},
                           glms_vec3_scale(glms_vec3_sub(any_vector(&random, 0.4f), away), 2 / duration)};
        float time;
        bool is_hit = blade_time_of_impact(&blade, &bullet, duration, &time);
        double deepest_before = -INFINITY;
        for (int i = 0; i <= 2000; i++)
            deepest_before =
                worst(deepest_before, -gap_at(&blade, &bullet, (is_hit ? time : duration) * (float)i / 2000));
        ck_assert(deepest_before < 1e-5);
        gap = worst(gap, is_hit ? gap_at(&blade, &bullet, time) : 0);
        hits += is_hit;
    }
    ck_assert(hits > 50 && hits < 250);
    assert_within("bullets and blades: mm of gap at the time of impact", 1000 * gap, 1010 * HK_HIT_GAP);
}
END_TEST

SUITE(convex_hooks, a_beam_echoes_where_a_walk_along_it_first_gets_inside,
      capsules_touch_where_their_axes_are_nearest, no_point_lies_beyond_a_support_point,
      no_point_of_a_simplex_is_nearer_than_its_nearest, the_time_of_impact_is_never_after_the_first_touch)
