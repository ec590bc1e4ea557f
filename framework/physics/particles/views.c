/* The soft bodies of a world, for drawing them. */
#include "physics/inspect.h"

bool hk_inspect_next_soft_body(const HkWorld *world, int *cursor, HkSoftBodyView *view)
{
    (void)world, (void)cursor, (void)view;
    return false;
}
