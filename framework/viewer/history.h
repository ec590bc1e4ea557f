/* The frames that a run has shown, kept for rewinding, in a bounded amount of memory.
 *
 * When it is full, every other frame of the older ones goes: the recent past stays step by step,
 * and the far past gets coarser. The first frame and the last always stay. */
#ifndef VIEWER_HISTORY_H
#define VIEWER_HISTORY_H

#include "course/frame.h"

/* `History history = {.budget = bytes};` */
typedef struct History {
    size_t budget;      /* bytes */
    size_t used;        /* bytes */
    LIST(Frame) frames; /* by rising step */
} History;

/* Keeps a copy of a frame that is later than all so far. Pointers to frames do not survive it. */
void history_add(History *history, const Frame *frame);
/* The last frame at or before the step, else the first; NULL only while there is none. */
const Frame *history_at(const History *history, int step);
/* The first frame after the step, or NULL. */
const Frame *history_after(const History *history, int step);
/* -1 while there is no frame. */
int history_last_step(const History *history);
void history_forget_after(History *history, int step);
void history_free(History *history);

#endif
