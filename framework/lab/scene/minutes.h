/* Keeping a run's remarks, within limits. */
#ifndef LAB_SCENE_MINUTES_H
#define LAB_SCENE_MINUTES_H

#include "lab/child.h"

/* All zeros to start with. The counts go on where the remarks' texts have been emptied. */
typedef struct Minutes {
    Remarks remarks;
    size_t printed_length;
    Strings engine_messages;
} Minutes;

/* Rejects the child if the reply is no remark. */
void minutes_take(Minutes *minutes, Child *child, const Reply *reply);
void minutes_free(Minutes *minutes);

#endif
