/* Timing how long Hooke takes to free linked bodies, which should grow in proportion to their number. */
#include "measure.h"

#include "base/memory.h"

#include <hooke/hooke.h>

double time_to_free_chain(int bodies)
{
    const HkHooks hooks = HK_LINKED_HOOKS;
    HkWorld *world = hk_world_new(&hooks, HK_LAST_SHEET);
    HkBodyId *chain = NEW_ARRAY(HkBodyId, bodies);
    for (int i = 0; i < bodies; i++) {
        chain[i] = hk_body_new(
            world, &(HkBodyDef){.shape = hk_sphere(0.25f), .mass = 1, .position = {{(float)i, 0, 0}}});
        if (i > 0)
            hk_rod_new(chain[i - 1], chain[i], 1);
    }
    hk_world_step(world);

    const double started = cpu_seconds();
    for (int i = 0; i < bodies; i++)
        hk_body_free(chain[i]);
    const double seconds = cpu_seconds() - started;
    hk_world_free(world);
    free(chain);
    return 1000 * seconds;
}
