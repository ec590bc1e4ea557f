/* Reading the frame in a runner's reply. */
#ifndef HOST_SCENES_FRAME_REPLY_H
#define HOST_SCENES_FRAME_REPLY_H

#include "host/connection/connection.h"

/* Returns false if the reply makes no sense. Otherwise the frame's enums, bools and strings are valid, though
 * its numbers may have any value, including NaN. */
bool frame_from_reply(const Reply *reply, Frame *frame, HkSettings *settings);

#endif
