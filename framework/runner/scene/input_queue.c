/* A list whose front has been taken already. */
#include "runner/scene/input_queue.h"

static Inputs queue;
static size_t taken;

void input_queue_add(const Input *input)
{
    if (taken == queue.count)
        taken = queue.count = 0;
    LIST_ADD(&queue, *input);
}

const Input *input_queue_take(int steps_done)
{
    return taken < queue.count && queue.items[taken].step <= steps_done ? &queue.items[taken++] : NULL;
}
