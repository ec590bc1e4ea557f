/* Reading the frame in a runner's reply. */
#ifndef LAB_SCENE_FRAME_REPLY_H
#define LAB_SCENE_FRAME_REPLY_H

#include "lab/child.h"

/* False if it makes no sense. Otherwise its kinds, flags and texts are valid, though its numbers may be any.
 */
bool frame_from_reply(const Reply *reply, Frame *frame, HkSettings *settings);

#endif
