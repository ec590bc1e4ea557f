/* The pieces of a body's model, for drawing it. */
#include "physics/inspect.h"

bool hk_inspect_next_piece(HkBodyId body, int *cursor, HkPieceView *view)
{
    (void)body, (void)cursor, (void)view;
    return false;
}
