/* Warns when a body is too small, too large or too fast for the engine. docs/step.md states these limits. */
#include "physics/world.h"

static bool is_first_warning(HkWorld *world, Limit limit)
{
    bool given = world->limit_warnings.given[limit];
    world->limit_warnings.given[limit] = true;
    return !given;
}

void hk_warn_if_size_is_extreme(HkWorld *world, const Body *body)
{
    float width = 2.0f * body->outer_radius;
    if (is_solid(body) && !body->fixed && (width < MIN_WIDTH || width > MAX_WIDTH) &&
        is_first_warning(world, LIMIT_SIZE))
        hk_warn(world,
                "body \"%s\" is %.3g m across, so its contacts may jitter or sink. Moving bodies should be "
                "from %g m to "
                "%g m across. Scale the scene into that range.",
                body->name, (double)width, (double)MIN_WIDTH, (double)MAX_WIDTH);
}

static void warn_of_spin(HkWorld *world, const Body *body)
{
    hk_warn(world,
            "body \"%s\" spins at %.3g rad/s, so it may gain energy from what it touches. The limit is %.0f "
            "rad/s. "
            "Slow it down, or shorten the step dt.",
            body->name, (double)glms_vec3_norm(body->state.angular_velocity),
            (double)(MAX_TURN * MAX_SUBSTEPS / world->settings.dt));
}

void hk_warn_if_too_fast(HkWorld *world, const Body *body)
{
    float dt = world->settings.dt;
    float max_speed = look_ahead(body) / dt;
    if (glms_vec3_norm2(body->state.velocity) > max_speed * max_speed && is_first_warning(world, LIMIT_SPEED))
        hk_warn(world,
                "body \"%s\" moves at %.3g m/s, so it may pass through other bodies. Its limit is %.0f m/s. "
                "Slow it "
                "down, or shorten the step dt. If it has fallen out of the scene, free it.",
                body->name, (double)glms_vec3_norm(body->state.velocity), (double)max_speed);

    float max_spin = MAX_TURN * MAX_SUBSTEPS / dt;
    if (glms_vec3_norm2(body->state.angular_velocity) > max_spin * max_spin &&
        is_first_warning(world, LIMIT_SPIN))
        warn_of_spin(world, body);
}

static void warn_of_short_substep(HkWorld *world, const Body *body, Limit limit)
{
    if (limit == LIMIT_SPIN)
        warn_of_spin(world, body);
    else if (limit == LIMIT_BLOW)
        hk_warn(world,
                "body \"%s\" was hit too hard for its thickness, so it may pass through other bodies. A blow "
                "may change "
                "its speed by up to %.0f m/s. Make it thicker or slower, or shorten the step dt.",
                body->name, (double)(MAX_STRAYING * body->inner_radius * MAX_SUBSTEPS / world->settings.dt));
    else if (limit == LIMIT_WEIGHT)
        hk_warn(world,
                "gravity is too strong for a body as small as \"%s\", so it may sink or jitter. Make it "
                "larger, or shorten the step dt.",
                body->name);
    else if (limit == LIMIT_JOINT)
        hk_warn(world,
                "a joint on body \"%s\" turns too fast or carries too much, so it may open or gain energy. "
                "Make the body heavier or slower, or shorten the step dt.",
                body->name);
    else
        hk_warn(world,
                "a rope or rod on body \"%s\" is too short for its speed or its load, so it may stretch or "
                "gain energy. "
                "Make it longer, or shorten the step dt.",
                body->name);
}

void hk_lower_substep(HkWorld *world, float *longest, float needed, const Body *body, Limit limit)
{
    float shortest = world->settings.dt / MAX_SUBSTEPS;
    bool hopeless = !(needed > HOPELESS_FRACTION * shortest);
    if (!hopeless)
        *longest = needed;

    /* A jerk asks for a shorter substep than a rope really needs, so a little beyond the limit is no cause
     * for alarm. */
    bool is_beyond = limit != LIMIT_LINK && needed < shortest && world->substep.longest <= shortest;
    if ((hopeless || is_beyond) && is_first_warning(world, limit))
        warn_of_short_substep(world, body, limit);
}
