/* Sheet 3's spring on stand-ins of 1 kg; no torque for a fixed body; and the rope's outward normal. */
#include <hooke/hooks.h>

static HkBody stand_in(const HkBody *body, vec3s anchor)
{
    vec3s offset = glms_mat3_mulv(body->rotation, anchor);
    return (HkBody){.position = glms_vec3_add(offset, body->position),
                    .velocity =
                        glms_vec3_sub(body->velocity, glms_vec3_cross(offset, body->angular_velocity)),
                    .inverse_mass = 1};
}

static void pull(HkBody *body, vec3s anchor, vec3s force)
{
    if (body->inverse_mass == 0)
        return;
    apply_force(body, force);
    body->torque =
        glms_vec3_add(body->torque, glms_vec3_cross(glms_mat3_mulv(body->rotation, anchor), force));
}

void spring_update_anchored(const HkSpring *spring, const HkAnchors *anchors, float dt, HkBody *a, HkBody *b)
{
    HkSpring capped = *spring;
    if (capped.damping * dt * (a->inverse_mass + b->inverse_mass) > 1)
        capped.damping = 1 / (dt * (a->inverse_mass + b->inverse_mass));
    HkBody end_a = stand_in(a, anchors->on_a), end_b = stand_in(b, anchors->on_b);
    spring_update_acceleration(&capped, &end_a, &end_b);
    pull(a, anchors->on_a, end_a.acceleration);
    pull(b, anchors->on_b, end_b.acceleration);
}

bool rope_update_anchored(const HkRope *rope, const HkAnchors *anchors, const HkBody *a, const HkBody *b,
                          HkContact *contact)
{
    contact->point_a = stand_in(a, anchors->on_a).position;
    contact->point_b = stand_in(b, anchors->on_b).position;
    float distance = glms_vec3_distance(contact->point_a, contact->point_b);
    contact->normal = glms_vec3_divs(glms_vec3_sub(contact->point_b, contact->point_a), distance);
    contact->depth = rope->length - distance;
    return distance >= rope->length;
}
