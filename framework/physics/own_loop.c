/* Lets a scene move its bodies with a loop of its own, as those of sheet 9 do.
 *
 * The world is then never stepped. It only keeps the time, and what the viewer needs in order to draw it. */
#include "physics/arguments.h"
#include "physics/phases.h"

#include <hooke/scene.h>

bool hk_show_motion(HkBodyId body, vec3s position, vec3s velocity)
{
    Body *record = hk_checked_body(API_CALL(body.world), "body", body);
    if (!record || !hk_check_between_steps(API_CALL(body.world)))
        return false;
    record->state.position = position;
    record->state.velocity = velocity;
    hk_disturb(record);
    return true;
}

bool hk_show_tension(HkLinkId rope, float tension)
{
    if (!hk_link_is_valid(rope) || rope.world->links.items[rope.slot].kind != HK_ROPE)
        return hk_refuse(API_CALL(rope.world),
                         "rope (id %d) is not a rope of this world. Pass what hk_rope_new returned.",
                         rope.id);
    rope.world->links.items[rope.slot].tension = tension;
    return true;
}

void hk_skip_step(HkWorld *world)
{
    for (int i = 0; i < world->bodies.count; i++)
        if (world->bodies.items[i]->stage == BODY_SIMULATED)
            hk_body_reset_forces(world->bodies.items[i]->handle);
    world->substep.dt = world->settings.dt;
    show_phase(world, HK_PHASE_OWN_LOOP);
    world->time += (double)world->settings.dt;
}
