/* Spring pendulums that move by the student's integrators, for scenes 140 to 142.
 *
 * The engine's world only holds the bobs and their springs for the viewer. */
#ifndef SCENES_SHEET12_PENDULUMS_H
#define SCENES_SHEET12_PENDULUMS_H

#include "colours.h"

#include <hooke/scene_tools.h>
#include <hooke/sheet12/hooks.h>

typedef HkBob Integrator(const HkSpringPendulum *pendulum, HkBob bob, float dt);

typedef struct Pendulum {
    const char *name;
    Integrator *integrator;
    int colour;
    HkSpringPendulum spring;
    HkBodyId bob;
    bool blew_up; /* it has been stopped, before it leaves the picture and its numbers overflow */
} Pendulum;

static inline HkBob explicit_euler_step(const HkSpringPendulum *pendulum, HkBob start, float dt)
{
    return (HkBob){glms_vec3_muladds(start.velocity, dt, start.position),
                   glms_vec3_muladds(pendulum_acceleration(pendulum, start), dt, start.velocity)};
}

/* The steps are six times as long as in other scenes, so that the errors are large enough to see. */
static inline void begin_pendulum_scene(HkWorld *world)
{
    HkSettings settings = hk_world_settings(world);
    settings.dt = 0.05f;
    hk_world_set_settings(world, settings);
    /* The engine would warn of springs that are too stiff for its own method, which is not used here. */
    hk_world_on_message(world, NULL, NULL);
    HK_BODY(world, .name = "floor", .shape = hk_plane(0, 1, 0));
}

static inline void hang_pendulum(HkWorld *world, Pendulum *pendulum, HkSpringPendulum spring, HkBob start)
{
    const HkBodyId pivot = HK_BODY(world, .name = hk_format("%s_pivot", pendulum->name).text,
                                   .shape = hk_sphere(0.12f), .position = spring.pivot);
    pendulum->spring = spring;
    pendulum->bob =
        HK_BODY(world, .name = pendulum->name, .shape = hk_sphere(0.22f), .mass = spring.mass,
                .position = start.position, .velocity = start.velocity, .colour = pendulum->colour);
    hk_body_set_inertia(pendulum->bob, glms_vec3_zero()); /* so that the mouse cannot set it spinning */
    hk_spring_new(pivot, pendulum->bob,
                  (HkSpring){.rest_length = spring.rest_length, .stiffness = spring.stiffness});
}

/* Takes one step, unless that would end more than `reach` metres from `home`. */
static inline void step_pendulum(Pendulum *pendulum, HkSettings settings, vec3s home, float reach)
{
    if (pendulum->blew_up)
        return;
    /* The pull of the mouse counts as part of gravity. */
    HkSpringPendulum spring = pendulum->spring;
    spring.gravity = glms_vec3_muladds(hk_body_force(pendulum->bob), 1 / spring.mass, settings.gravity);

    const HkBob now = {hk_body_position(pendulum->bob), hk_body_velocity(pendulum->bob)};
    const HkBob next = pendulum->integrator(&spring, now, settings.dt);
    pendulum->blew_up = glms_vec3_distance(next.position, home) > reach;
    if (pendulum->blew_up)
        hk_show_motion(pendulum->bob, now.position, glms_vec3_zero());
    else
        hk_show_motion(pendulum->bob, next.position, next.velocity);
}

/* Writes the pendulum's name above its pivot, and a finding on the floor in front of it. */
static inline void label_pendulum(HkSketch *sketch, const Pendulum *pendulum, float x, const char *finding)
{
    hk_sketch_label(sketch, glms_vec3_add(pendulum->spring.pivot, (vec3s){{0, 0.45f, 0}}), pendulum->name);
    hk_sketch_label(sketch, (vec3s){{x, 0, 0.8f}}, pendulum->blew_up ? "blew up" : finding);
}

#endif
