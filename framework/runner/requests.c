/* Passing each kind of request to the part of the runner that handles it. */
#include "runner/requests.h"

#include "runner/hook_calls.h"
#include "runner/modules.h"
#include "runner/scene/input_queue.h"
#include "runner/scene/scene_player.h"

void requests_answer(MessageKind kind, const void *body)
{
    switch (kind) {
    case REQUEST_LOAD:
        modules_load(body);
        break;
    case REQUEST_CALLS:
        hook_calls_run(body, (const char *)body + sizeof(CallsRequest));
        break;
    case REQUEST_DESCRIBE:
        scene_player_describe();
        break;
    case REQUEST_NAN_WATCH:
        scene_player_watch_for_nan(*(const int *)body);
        break;
    case REQUEST_START:
        scene_player_start(body);
        break;
    case REQUEST_FRAMES:
        scene_player_send_frames(body);
        break;
    case REQUEST_INPUT:
        input_queue_add(body);
        break;
    case REQUEST_PHASES:
        scene_player_send_phases(*(const int *)body);
        break;
    default:
        give_up("the lab was rebuilt while this command was running. Start the command again.");
    }
}
