/* The narrow phase: asks the collision hook that suits two shapes, and keeps at most four of its points.
 *
 * Shapes whose hook belongs to a later sheet pass through each other. Whatever a hook is to fill in starts
 * as zeros, so that even a half-written one gives the same run every time. */
#include "physics/manifolds.h"

/* What a collision hook is asked about. */
typedef struct Meeting {
    const Body *a;
    const Body *b;
    vec3s centre_b; /* m, where b is taken to be: it may be moved ahead */
    float margin;
} Meeting;

static HkBox box_at(const Body *body, vec3s centre)
{
    return (HkBox){centre, body->shape.half_size, body->state.rotation};
}

static bool collide_with_sphere(const HkWorld *world, const Meeting *meeting, HkContact *contact)
{
    const Body *a = meeting->a;
    float margin = meeting->margin;
    HkSphere sphere = {meeting->centre_b, meeting->b->shape.radius};
    *contact = (HkContact){0};
    if (a->shape.kind == HK_SPHERE) {
        HkSphere other = {a->state.position, a->shape.radius};
        return world->hooks.collide_sphere_sphere(&other, &sphere, margin, contact);
    }
    if (a->shape.kind == HK_PLANE) {
        HkPlane plane = plane_of(a);
        return world->hooks.collide_plane_sphere(&plane, &sphere, margin, contact);
    }
    if (world->sheet < SHEET_BOXES)
        return false;

    HkBox box = box_at(a, a->state.position);
    if (!box_holds(a, sphere.centre))
        return world->hooks.collide_box_sphere(&box, &sphere, margin, contact);
    world->hooks.collide_box_sphere_inside(&box, &sphere, contact);
    return !is_zero(contact->normal);
}

static void ask_box_hooks(const HkWorld *world, const Meeting *meeting, HkManifold *found)
{
    const Body *a = meeting->a;
    float margin = meeting->margin;
    HkBox box = box_at(meeting->b, meeting->centre_b);
    if (a->shape.kind == HK_PLANE && world->sheet >= SHEET_BOXES) {
        HkPlane plane = plane_of(a);
        world->hooks.collide_plane_box(&plane, &box, margin, found);
    } else if (a->shape.kind == HK_BOX && world->sheet >= SHEET_BOX_BOX) {
        HkBox other = box_at(a, a->state.position);
        hk_collide_boxes(&world->hooks, &other, &box, margin, found);
    }
}

/* Takes out of `found` the contact whose point lies furthest along `direction`, with its depth counted too.
 */
static HkContact take_furthest(HkManifold *found, vec3s direction, float depth_weight)
{
    int best = 0;
    float best_score = -INFINITY;
    for (int i = 0; i < found->count; i++) {
        const HkContact *contact = &found->contacts[i];
        float score = distance_along(found->contacts[0].point_b, contact->point_b, direction) +
                      depth_weight * contact->depth;
        if (score > best_score) {
            best_score = score;
            best = i;
        }
    }
    HkContact taken = found->contacts[best];
    found->contacts[best] = found->contacts[--found->count];
    return taken;
}

/* Keeps the four points that carry a body best: the deepest, one opposite it, and one to either side. */
static void keep_four(HkManifold *found, HkContact *kept)
{
    /* Between equally deep points a slight lean decides, and not the rounding of the day. */
    const float lean = 0.01f;
    vec3s normal = found->contacts[0].normal;
    kept[0] = take_furthest(found, glms_vec3_scale(perpendicular(normal), lean), 1.0f);

    vec3s away = glms_vec3_zero();
    for (int i = 0; i < found->count; i++)
        away = glms_vec3_add(away, glms_vec3_sub(found->contacts[i].point_b, kept[0].point_b));
    kept[1] = take_furthest(found, glms_vec3_normalize(away), 1.0f);

    vec3s side =
        glms_vec3_normalize(glms_vec3_cross(normal, glms_vec3_sub(kept[1].point_b, kept[0].point_b)));
    kept[2] = take_furthest(found, side, 1.0f);
    kept[3] = take_furthest(found, glms_vec3_negate(side), 1.0f);
}

static int collide_with_box(const HkWorld *world, const Meeting *meeting, HkContact *contacts)
{
    HkManifold found = {0};
    ask_box_hooks(world, meeting, &found);
    if (found.count <= 0 || found.count > (int)(sizeof found.contacts / sizeof found.contacts[0]))
        return 0;
    if (found.count > MOST_POINTS) {
        keep_four(&found, contacts);
        return MOST_POINTS;
    }
    for (int i = 0; i < found.count; i++)
        contacts[i] = found.contacts[i];
    return found.count;
}

static inline int collide_as_placed(const HkWorld *world, const Meeting *meeting, HkContact *contacts)
{
    if (meeting->b->shape.kind == HK_SPHERE)
        return collide_with_sphere(world, meeting, &contacts[0]) ? 1 : 0;
    return collide_with_box(world, meeting, contacts);
}

/* s, until a gap that is wide enough to matter closes; else infinity. */
static float time_to_close(const HkContact *contacts, int count, vec3s relative_velocity)
{
    float gap = INFINITY;
    for (int i = 0; i < count; i++)
        gap = glm_min(gap, -contacts[i].depth);
    if (count == 0 || !(gap > TOUCHING_GAP))
        return INFINITY;
    float closing_speed = -glms_vec3_dot(relative_velocity, contacts[0].normal);
    return closing_speed > 0.0f ? gap / closing_speed : INFINITY;
}

/* Across a gap the normal is not yet the one with which the bodies will meet: a glancing ball would leave at
 * the wrong angle, and one that only passes a corner would hit it. So b is moved ahead and the hook asked
 * again; the result is then moved back to the start of the step. */
int hk_collide(const HkWorld *world, const Body *a, const Body *b, float margin, HkContact *contacts)
{
    Meeting meeting = {a, b, b->state.position, margin};
    int count = collide_as_placed(world, &meeting, contacts);
    if (count == 0 || a->shape.kind == HK_PLANE || world->sheet < SHEET_IMPULSES)
        return count;

    vec3s velocity = glms_vec3_sub(b->state.velocity, a->state.velocity);
    float time = 0.0f;
    for (int advance = 0; advance < MOST_ADVANCES; advance++) {
        float later = time + time_to_close(contacts, count, velocity);
        if (!(later < world->settings.dt))
            break;
        time = later;
        meeting.centre_b = add_scaled(b->state.position, velocity, time);
        count = collide_as_placed(world, &meeting, contacts);
    }
    for (int i = 0; time > 0.0f && i < count; i++) {
        contacts[i].point_b = add_scaled(contacts[i].point_b, velocity, -time);
        contacts[i].depth += time * glms_vec3_dot(velocity, contacts[i].normal);
    }
    return count;
}
