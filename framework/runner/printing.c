/* Turning captured output into replies of a limited size. */
#include "runner/printing.h"

#include "platform/runner/output_capture.h"
#include "runner/channel.h"

void printing_start_capture(void)
{
    if (!output_capture_start())
        give_up("the runner cannot open a pipe. Close other programs and try again.");
}

bool printing_send(void)
{
    const char *printed = NULL;
    const size_t count = output_capture_take(&printed);
    if (count > 0)
        channel_reply(REPLY_PRINTED, printed, count < MAX_PRINTED_AT_ONCE ? count : MAX_PRINTED_AT_ONCE);
    return count > MAX_PRINTED_AT_ONCE;
}
