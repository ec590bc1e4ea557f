/* Task 6.5: springs and ropes at anchors (worksheets/sheet6).
 * Look at scene 17; check with `./hooke check 6.5`.
 *
 * Sheet 3's spring and rope, tied to any point of each body. An anchor is given in its body's own
 * axes, so it turns with the body. */
#include <hooke/hooks.h>

/* BEGIN ANSWER */
/* A point mass that stands for an anchor: it is where the anchor is, and moves as the anchor does. */
static HkBody anchor_point(const HkBody *body, vec3s offset)
{
    return (HkBody){
        .position = glms_vec3_add(body->position, offset),
        .velocity = glms_vec3_add(body->velocity, glms_vec3_cross(body->angular_velocity, offset)),
    };
}
/* END ANSWER */

/* Add the spring's force and torque to each body. Its damping counts for no more than the reduced mass
 * divided by dt. Add nothing where the anchors are closer than HK_TINY_DISTANCE, or both bodies are fixed. */
void spring_update_anchored(const HkSpring *spring, const HkAnchors *anchors, float dt, HkBody *a, HkBody *b)
{
    /* BEGIN ANSWER */
    vec3s offset_a = glms_mat3_mulv(a->rotation, anchors->on_a);
    vec3s offset_b = glms_mat3_mulv(b->rotation, anchors->on_b);
    HkBody end_a = anchor_point(a, offset_a);
    HkBody end_b = anchor_point(b, offset_b);
    vec3s a_to_b = glms_vec3_sub(end_b.position, end_a.position);
    float length = glms_vec3_norm(a_to_b);
    float total_inverse_mass = a->inverse_mass + b->inverse_mass;
    if (length < HK_TINY_DISTANCE || total_inverse_mass == 0.0f)
        return;

    /* Any more damping than this would reverse the motion within one step, not just stop it. */
    float reduced_mass = 1.0f / total_inverse_mass;
    float damping = glm_min(spring->damping, reduced_mass / dt);

    vec3s direction = glms_vec3_scale(a_to_b, 1.0f / length);
    float stretching_speed = glms_vec3_dot(glms_vec3_sub(end_b.velocity, end_a.velocity), direction);
    float tension = spring->stiffness * (length - spring->rest_length) + damping * stretching_speed;

    vec3s force_on_a = glms_vec3_scale(direction, tension);
    a->acceleration = glms_vec3_add(a->acceleration, glms_vec3_scale(force_on_a, a->inverse_mass));
    b->acceleration = glms_vec3_sub(b->acceleration, glms_vec3_scale(force_on_a, b->inverse_mass));
    a->torque = glms_vec3_add(a->torque, glms_vec3_cross(offset_a, force_on_a));
    b->torque = glms_vec3_sub(b->torque, glms_vec3_cross(offset_b, force_on_a));
    /* STUB
    HK_TODO();
    END ANSWER */
}

/* Return false for a slack rope. Otherwise describe the collision, with the anchors as its points. */
bool rope_update_anchored(const HkRope *rope, const HkAnchors *anchors, const HkBody *a, const HkBody *b,
                          HkContact *contact)
{
    /* BEGIN ANSWER */
    HkBody end_a = anchor_point(a, glms_mat3_mulv(a->rotation, anchors->on_a));
    HkBody end_b = anchor_point(b, glms_mat3_mulv(b->rotation, anchors->on_b));
    return rope_update_collision(rope, &end_a, &end_b, contact);
    /* STUB
    HK_TODO();
    return false;
    END ANSWER */
}
