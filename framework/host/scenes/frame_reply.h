/* Reading the frame in a runner's reply. */
#ifndef HOST_SCENES_FRAME_REPLY_H
#define HOST_SCENES_FRAME_REPLY_H

#include "host/connection/connection.h"

/* Returns false if the reply makes no sense. Otherwise the frame's enums, bools and strings are valid, though
 * its numbers may have any value, including NaN. Its bodies have their models and particles. The models are
 * taken from `models`, which afterwards holds only those. */
bool frame_from_reply(const Reply *reply, ModelSet *models, Frame *frame, HkSettings *settings);
/* The same for the other replies about a scene. The first adds to the models, and the next two to the record.
 */
bool model_from_reply(const Reply *reply, ModelSet *models);
bool phase_from_reply(const Reply *reply, ModelSet *models, StepRecord *record);
bool hook_call_from_reply(const Reply *reply, StepRecord *record);
bool knobs_from_reply(const Reply *reply, Knobs *knobs);

#endif
