/* Reading the frame in a runner's reply. */
#ifndef HOST_SCENES_FRAME_REPLY_H
#define HOST_SCENES_FRAME_REPLY_H

#include "host/connection/connection.h"

/* False if it makes no sense. Otherwise its kinds, flags and texts are valid, though its numbers may be any.
 */
bool frame_from_reply(const Reply *reply, Frame *frame, HkSettings *settings);

#endif
