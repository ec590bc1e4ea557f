/* The frames of a run, kept in a limited amount of memory so that the user can rewind.
 *
 * When the memory is full, about half of the older frames are dropped. So the recent past keeps every step,
 * while the gaps in the distant past grow. The first and the last frame are always kept. */
#ifndef VIEWER_PLAYBACK_HISTORY_H
#define VIEWER_PLAYBACK_HISTORY_H

#include "course/frame.h"

/* Start with `History history = {.budget = bytes};`. */
typedef struct History {
    size_t budget;      /* bytes */
    size_t used;        /* bytes */
    LIST(Frame) frames; /* in order of step */
} History;

/* Stores a copy of the frame, which must be later than all the stored ones. Afterwards, earlier pointers to
 * stored frames are no longer valid. */
void history_add(History *history, const Frame *frame);
/* The last frame at or before the step, or the first frame if there is no such one. It is NULL only if the
 * history is empty. */
const Frame *history_at(const History *history, int step);
/* The first frame after the step, or NULL. */
const Frame *history_after(const History *history, int step);
/* Returns -1 if the history is empty. */
int history_last_step(const History *history);
void history_forget_after(History *history, int step);
void history_free(History *history);

#endif
