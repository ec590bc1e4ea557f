/* Phase 1: springs add to the accelerations. Also the warning for a spring that the step cannot follow. */
#include "physics/links.h"
#include "physics/phases.h"

static void apply_spring(const HkWorld *world, const Link *link, HkBody *a, HkBody *b)
{
    if (link->anchored)
        world->hooks.spring_update_anchored(&link->spring, &link->anchors, world->settings.dt, a, b);
    else
        world->hooks.spring_update_acceleration(&link->spring, a, b);
}

void hk_apply_springs(HkWorld *world)
{
    if (world->warning_outdated)
        hk_warn_of_stiff_springs(world, NULL);
    for (int i = 0; i < world->links.count; i++) {
        const Link *link = &world->links.items[i];
        if (link->kind == HK_SPRING && is_active(link))
            apply_spring(world, link, &link->a->state, &link->b->state);
    }
}

void hk_try_spring(const HkWorld *world, const Link *link, HkBody *a, HkBody *b)
{
    *a = link->a->state;
    *b = link->b->state;
    a->acceleration = a->torque = glms_vec3_zero();
    b->acceleration = b->torque = glms_vec3_zero();
    apply_spring(world, link, a, b);
}

/* 1/kg, the most that one newton at an anchor can accelerate it. Two bounds hold for the part that comes of
 * turning: the whole lever about the axis that gives way most, and each axis with the lever that it has. */
static double give_at(const Body *body, vec3s anchor)
{
    double lever_squared = (double)glms_vec3_norm2(anchor);
    double by_weakest = 0.0;
    double by_each = 0.0;
    for (int i = 0; i < 3; i++) {
        double moment = (double)body->state.inertia.raw[i];
        if (moment > 0.0) {
            by_weakest = fmax(by_weakest, lever_squared / moment);
            by_each += (lever_squared - (double)(anchor.raw[i] * anchor.raw[i])) / moment;
        }
    }
    return (double)body->state.inverse_mass + fmin(by_weakest, by_each);
}

/* An oscillation grows from step to step once frequency^2 dt^2 + 2 decay dt passes 4. For a single spring
 * these two are exact; for a net of springs they err on the safe side. */
typedef struct Oscillation {
    double frequency_squared; /* 1/s^2 */
    double decay;             /* 1/s */
} Oscillation;

/* N s/m, of all the springs at one end, if none counts for more than `cap`. */
static double damping_at(const Body *body, const Link *link, double cap)
{
    return fmin(fmax(body->damping, (double)link->spring.damping), cap * fmax(body->link_count, 1.0));
}

static Oscillation fastest_oscillation(const Link *link, double cap)
{
    double own = (double)link->spring.stiffness;
    double give_a = give_at(link->a, link->anchors.on_a);
    double give_b = give_at(link->b, link->anchors.on_b);
    return (Oscillation){
        .frequency_squared = give_a * fmax(link->a->stiffness, own) + give_b * fmax(link->b->stiffness, own),
        .decay = give_a * damping_at(link->a, link, cap) + give_b * damping_at(link->b, link, cap),
    };
}

/* N s/m. The hook for anchors caps the damping, but the cap is too high for several springs on one body, or
 * for one whose anchor gives way by turning. */
static double damping_cap(const HkWorld *world, const Link *link)
{
    double give = (double)link->a->state.inverse_mass + (double)link->b->state.inverse_mass;
    return link->anchored && give > 0.0 ? 1.0 / (give * (double)world->settings.dt) : HUGE_VAL;
}

/* 1/s, the fewest steps in a second with which the link stays stable. */
static double steps_needed(const Link *link, double cap)
{
    Oscillation fastest = fastest_oscillation(link, cap);
    return (fastest.decay + sqrt(fastest.decay * fastest.decay + 4.0 * fastest.frequency_squared)) / 4.0;
}

/* Above 1, the link is too stiff for the step. */
static double strain_on_step(const HkWorld *world, const Link *link)
{
    if (!link->a || link->kind != HK_SPRING)
        return 0.0;
    return steps_needed(link, damping_cap(world, link)) * (double)world->settings.dt;
}

/* A shorter step raises the cap and a lower damping may fall below it, so the advice counts on none. */
static void warn(HkWorld *world, const Link *link)
{
    const double rounding_room = 0.995; /* so that three digits never round the safe step up */
    double safe_step = rounding_room / steps_needed(link, HUGE_VAL);
    double dt = (double)world->settings.dt;
    double stiffness = (double)link->spring.stiffness;
    double damping = (double)link->spring.damping;
    Oscillation fastest = fastest_oscillation(link, damping_cap(world, link));
    double room = 4.0 - 2.0 * fastest.decay * dt;

    world->warned_spring = link->spring;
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

void hk_warn_if_stiff(HkWorld *world, const Link *link)
{
    if (!(strain_on_step(world, link) > 1.0))
        return;
    const HkSpring *warned = &world->warned_spring;
    if (warned->stiffness != link->spring.stiffness || warned->damping != link->spring.damping)
        warn(world, link);
    else if (link->id > 0) /* a spring for one step has none */
        world->warning_outdated = true;
}

void hk_warn_of_stiff_springs(HkWorld *world, const Body *body)
{
    world->warning_outdated &= body != NULL;
    world->warned_spring = (HkSpring){0};
    const Link *worst = NULL;
    for (int i = 0; i < world->links.count; i++) {
        const Link *link = &world->links.items[i];
        bool concerned = !body || link->a == body || link->b == body;
        if (concerned && strain_on_step(world, link) > (worst ? strain_on_step(world, worst) : 1.0))
            worst = link;
    }
    if (worst)
        warn(world, worst);
}
