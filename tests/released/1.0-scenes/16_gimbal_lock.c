/* Two boxes get the same orders: a quarter turn about x, and then to keep turning about z.
 *
 * The left one hangs in gimbals, and adds each order to one of three Euler angles. The quarter turn lays
 * its z ring onto its y ring, and then no angle is left that turns it about z. The right one has a spin. */
#include <hooke/scene_tools.h>

enum {
    RING_SEGMENTS = 32
};

static const float degrees_per_second = 60;
static const float quarter_turn_time = 1.5f; /* s */

static HkBodyId euler, quaternion;
static HkQuat outer_ring, middle_ring, inner_ring;

static void build(HkWorld *world)
{
    HK_BODY(world, .name = "floor", .shape = hk_plane(0, 1, 0));
    euler = HK_BODY(world, .name = "euler", .shape = hk_box(1.2f, 0.25f, 0.8f), .position = {{-3.2f, 3, 0}},
                    .colour = 1);
    quaternion = HK_BODY(world, .name = "quaternion", .shape = hk_box(1.2f, 0.25f, 0.8f),
                         .position = {{3.2f, 3, 0}}, .colour = 2);
    outer_ring = middle_ring = inner_ring = (HkQuat){.w = 1};
}

static void step(HkWorld *world, float time)
{
    const float about_x = degrees_per_second * fminf(time, quarter_turn_time);
    const float about_z = degrees_per_second * fmaxf(time - quarter_turn_time, 0);
    middle_ring = quat_multiply(outer_ring, hk_turn(1, 0, 0, about_x));
    inner_ring = quat_multiply(middle_ring, hk_turn(0, 0, 1, about_z));
    hk_body_set_orientation(euler, inner_ring);

    const vec3s axis = time < quarter_turn_time - 0.001f ? GLMS_XUP : GLMS_ZUP;
    hk_body_set_angular_velocity(quaternion, glms_vec3_scale(axis, glm_rad(degrees_per_second)));
}

/* The circle in which a gimbal lets the box turn: the one about that gimbal's own `axis`, 0 to 2. */
static void sketch_ring(HkSketch *sketch, HkQuat turn, int axis, float radius)
{
    const mat3s axes = quat_get_rotation_matrix(turn);
    const vec3s centre = hk_body_position(euler);
    vec3s last = centre;
    for (int i = 0; i <= RING_SEGMENTS; i++) {
        const float angle = 2 * GLM_PIf * (float)i / RING_SEGMENTS;
        const vec3s spoke = glms_vec3_add(glms_vec3_scale(axes.col[(axis + 1) % 3], radius * cosf(angle)),
                                          glms_vec3_scale(axes.col[(axis + 2) % 3], radius * sinf(angle)));
        const vec3s point = glms_vec3_add(centre, spoke);
        if (i > 0)
            hk_sketch_line(sketch, last, point);
        last = point;
    }
}

static void annotate(const HkWorld *world, float time, HkSketch *sketch)
{
    const bool locked = time >= quarter_turn_time;
    sketch_ring(sketch, outer_ring, 1, 2.3f);
    sketch_ring(sketch, middle_ring, 0, 2.05f);
    sketch_ring(sketch, inner_ring, 2, 1.8f);
    hk_sketch_vector(sketch, hk_body_position(euler),
                     quat_get_rotation_matrix(middle_ring).col[locked ? 2 : 0], 2.8f);
    hk_sketch_vector(sketch, hk_body_position(quaternion), locked ? GLMS_ZUP : GLMS_XUP, 2.8f);
    hk_sketch_caption(sketch, euler, 2.6f, locked ? "Euler angles: locked, turns about y" : "Euler angles");
    hk_sketch_caption(sketch, quaternion, 2.6f, locked ? "quaternion: turns about z" : "quaternion");
}

const HkScene hk_scene = {
    .number = 16,
    .title = "Gimbal lock",
    .sheet = 6,
    .look_for = "Both boxes make a quarter turn about x, and are then told to turn about z. Two of the left "
                "one's rings now lie in one plane, so it turns about y instead. The right one obeys.",
    .camera = {.eye = {{-5.5f, 6, 9.5f}}, .target = {{-0.6f, 2.9f, 0}}},
    .picture_time = 2.1f,
    .duration = 6,
    .comparison = {.tolerance = 0.02f, .horizon = 6},
    .build = build,
    .step = step,
    .sketch = annotate,
};
