/* Reading the frame in a runner's reply. */
#ifndef HOST_SCENES_FRAME_REPLY_H
#define HOST_SCENES_FRAME_REPLY_H

#include "host/connection/connection.h"

/* Returns false if the reply makes no sense. Otherwise the frame's enums, bools and strings are valid, though
 * its numbers may have any value, including NaN. */
bool frame_from_reply(const Reply *reply, Frame *frame, HkSettings *settings);
/* The same for the other replies about a scene. The first two add to the record. */
bool phase_from_reply(const Reply *reply, StepRecord *record);
bool hook_call_from_reply(const Reply *reply, StepRecord *record);
bool knobs_from_reply(const Reply *reply, Knobs *knobs);

#endif
