/* Warns about springs that are too stiff or too strongly damped for the length of the step.
 *
 * The integrator can follow an oscillation only if the step is short enough. Otherwise the spring overshoots
 * a little more in every step, and the scene blows up. Nothing in this file affects the simulation. */
#include "physics/world.h"

/* 1/kg, an upper bound on the inverse effective mass at an anchor: how much one newton there can accelerate
 * it. For the part that comes from turning, this takes the smaller of two bounds. One uses the whole lever
 * about the axis with the smallest moment, and the other adds up all three axes, each with its own lever. */
double hk_inverse_mass_at(const Body *body, vec3s anchor)
{
    if (body->principal_axes)
        anchor = into_axes(body->principal_axes, anchor);
    double lever_squared = (double)glms_vec3_norm2(anchor);
    double weakest_axis_bound = 0.0;
    double all_axes_bound = 0.0;
    for (int i = 0; i < 3; i++) {
        double moment = (double)body->state.inertia.raw[i];
        if (moment > 0.0) {
            weakest_axis_bound = fmax(weakest_axis_bound, lever_squared / moment);
            all_axes_bound += (lever_squared - (double)(anchor.raw[i] * anchor.raw[i])) / moment;
        }
    }
    return (double)body->state.inverse_mass + fmin(weakest_axis_bound, all_axes_bound);
}

/* An oscillation grows from step to step once frequency^2 dt^2 + 2 decay dt exceeds 4. For a single spring
 * these two numbers are exact. For a network of springs they err on the safe side. */
typedef struct Oscillation {
    double frequency_squared; /* 1/s^2 */
    double decay;             /* 1/s */
} Oscillation;

/* N s/m, the total damping of the springs on a body, if none of them counts for more than `cap`. */
static double damping_at(const Body *body, const Link *link, double cap)
{
    return fmin(fmax(body->joints.total_damping, (double)link->spring.damping),
                cap * fmax(body->joints.link_count, 1.0));
}

static Oscillation fastest_oscillation(const Link *link, double cap)
{
    double own = (double)link->spring.stiffness;
    double inverse_mass_a = hk_inverse_mass_at(link->a, link->anchors.on_a);
    double inverse_mass_b = hk_inverse_mass_at(link->b, link->anchors.on_b);
    return (Oscillation){
        .frequency_squared = inverse_mass_a * fmax(link->a->joints.total_stiffness, own) +
                             inverse_mass_b * fmax(link->b->joints.total_stiffness, own),
        .decay =
            inverse_mass_a * damping_at(link->a, link, cap) + inverse_mass_b * damping_at(link->b, link, cap),
    };
}

/* N s/m, the cap that the hook for anchored springs puts on the damping. It does not always ensure stability:
 * it is too high for several springs on one body, or for an anchor that gives way by turning the body. */
static double damping_cap(const HkWorld *world, const Link *link)
{
    double inverse_mass = (double)link->a->state.inverse_mass + (double)link->b->state.inverse_mass;
    return link->anchored && inverse_mass > 0.0 ? 1.0 / (inverse_mass * (double)world->settings.dt)
                                                : HUGE_VAL;
}

/* 1/s, the lowest number of steps per second at which the spring is stable. */
static double steps_needed(const Link *link, double cap)
{
    Oscillation fastest = fastest_oscillation(link, cap);
    return (fastest.decay + sqrt(fastest.decay * fastest.decay + 4.0 * fastest.frequency_squared)) / 4.0;
}

/* The actual step divided by the longest stable step. Above 1, the spring is unstable. */
static double step_ratio(const HkWorld *world, const Link *link)
{
    if (!link_exists(link) || link->kind != HK_SPRING)
        return 0.0;
    return steps_needed(link, damping_cap(world, link)) * (double)world->settings.dt;
}

/* The advice ignores the damping cap, since a shorter step raises it and less damping may not reach it. */
static void warn(HkWorld *world, const Link *link)
{
    const double rounding_room = 0.995; /* so that printing three digits never rounds the safe step up */
    double safe_step = rounding_room / steps_needed(link, HUGE_VAL);
    double dt = (double)world->settings.dt;
    double stiffness = (double)link->spring.stiffness;
    double damping = (double)link->spring.damping;
    Oscillation fastest = fastest_oscillation(link, damping_cap(world, link));
    double room = 4.0 - 2.0 * fastest.decay * dt;

    world->spring_warnings.last_warned = link->spring;
    if (room > 0.0)
        hk_warn(world,
                "the spring from \"%s\" to \"%s\" is too stiff for the step and may blow up: stiffness is %g "
                "N/m, and the limit here is %g N/m. Soften it, use heavier bodies, or keep dt below %.3g s.",
                link->a->name, link->b->name, stiffness,
                stiffness * room / (fastest.frequency_squared * dt * dt), safe_step);
    else
        hk_warn(world,
                "the spring from \"%s\" to \"%s\" is damped too strongly for the step and may blow up: "
                "damping is %g N s/m, and the limit here is %g N s/m. Lower it, or keep dt below %.3g s.",
                link->a->name, link->b->name, damping,
                damping * 2.0 / (fastest_oscillation(link, HUGE_VAL).decay * dt), safe_step);
}

void hk_warn_if_unstable(HkWorld *world, const Link *link)
{
    if (!(step_ratio(world, link) > 1.0))
        return;
    const HkSpring *warned = &world->spring_warnings.last_warned;
    if (warned->stiffness != link->spring.stiffness || warned->damping != link->spring.damping)
        warn(world, link);
    else if (link->id > 0) /* a temporary spring will be gone before the next check */
        world->spring_warnings.outdated = true;
}

/* `worst` is NULL if no unstable spring has been found so far. */
static const Link *more_unstable(const HkWorld *world, const Link *worst, const Link *link)
{
    return step_ratio(world, link) > (worst ? step_ratio(world, worst) : 1.0) ? link : worst;
}

void hk_warn_of_unstable_springs(HkWorld *world, const Body *body)
{
    if (!body)
        world->spring_warnings.outdated = false;
    world->spring_warnings.last_warned = (HkSpring){0};
    const Link *worst = NULL;
    if (body) {
        for (int end = body->joints.first_link_end; end >= 0; end = next_link_end(world, end))
            worst = more_unstable(world, worst, link_of_end(world, end));
    } else {
        for (int i = 0; i < world->links.count; i++)
            worst = more_unstable(world, worst, &world->links.items[i]);
    }
    if (worst)
        warn(world, worst);
}
