/* hooke-runner: the one program that loads students' code. It holds the engine, but no check and no
 * answer. It takes requests from the lab (runner/protocol.h) and returns numbers; verdicts are reached there.
 */
#include "runner/channel.h"
#include "runner/hook_calls.h"
#include "runner/modules.h"
#include "runner/scene_player.h"
#include "runner/watchdog.h"

/* The body is freshly allocated memory, so it is aligned for any of the requests. */
static void answer(MessageKind kind, const void *body)
{
    switch (kind) {
    case REQUEST_LOAD:
        modules_load(body);
        break;
    case REQUEST_CALLS:
        call_batch(body, (const char *)body + sizeof(CallsRequest));
        break;
    case REQUEST_DESCRIBE:
        stage_describe();
        break;
    case REQUEST_WATCH:
        stage_watch(*(const int *)body);
        break;
    case REQUEST_EXPERIMENT:
        stage_experiment(body);
        break;
    case REQUEST_FRAMES:
        stage_frames(body);
        break;
    case REQUEST_DRAG:
        stage_drag(body);
        break;
    case REQUEST_PUSH:
        stage_push(body);
        break;
    default:
        give_up("the runner is of another build than hooke. Run `make`.");
    }
}

int main(int argc, char *argv[])
{
    if (argc != 2 || !string_ends_with(argv[1], "guarded"))
        give_up("hooke-runner is started by hooke itself. Try `./hooke --help`.");
    modules_start();
    if (string_is(argv[1], "guarded"))
        guard_start();
    for (Text body = {0};;) {
        const MessageKind kind = channel_receive(&body);
        answer(kind, body.chars);
    }
}
