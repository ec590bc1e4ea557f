/* Catching standard output and standard error. */
#include "runner/printing.h"

#include "runner/channel.h"

#include <fcntl.h>
#include <stdio.h>
#include <unistd.h>

static int caught = -1;

void printing_capture(void)
{
    int output[2];
    int input[2];
    if (pipe(output) != 0 || pipe(input) != 0)
        give_up("the runner cannot open a pipe. Close other programs and try again.");
    fcntl(output[0], F_SETFL, O_NONBLOCK);
    fcntl(output[1], F_SETFL, O_NONBLOCK);
    dup2(output[1], STDOUT_FILENO);
    dup2(output[1], STDERR_FILENO);
    dup2(input[0], STDIN_FILENO);
    caught = output[0];
    /* By lines, as on a terminal, so that the two streams stay in order. */
    static char line[BUFSIZ];
    setvbuf(stdout, line, _IOLBF, sizeof line);
}

bool printing_pass_on(void)
{
    static char printed[65536]; /* all that a pipe holds */
    fflush(stdout);
    const ssize_t count = caught >= 0 ? read(caught, printed, sizeof printed) : 0;
    if (count <= 0)
        return false;
    channel_reply(REPLY_PRINTED, printed, count < MAX_PRINTED_AT_ONCE ? (size_t)count : MAX_PRINTED_AT_ONCE);
    return count > MAX_PRINTED_AT_ONCE;
}
