/* Output is captured in a non-blocking pipe: once the pipe is full, further writes simply fail. */
#include "platform/runner/output_capture.h"

#include <fcntl.h>
#include <stdio.h>
#include <unistd.h>

enum {
    PIPE_CAPACITY = 65536 /* bytes */
};

static int read_end = -1;

bool output_capture_start(void)
{
    int output[2];
    int input[2];
    if (pipe(output) != 0 || pipe(input) != 0)
        return false;
    fcntl(output[0], F_SETFL, O_NONBLOCK);
    fcntl(output[1], F_SETFL, O_NONBLOCK);
    dup2(output[1], STDOUT_FILENO);
    dup2(output[1], STDERR_FILENO);
    /* The other end of this pipe stays open and unused, so a read from it waits for ever. */
    dup2(input[0], STDIN_FILENO);
    read_end = output[0];
    /* Flush standard output after each line, as on a terminal, so that the two streams stay in order. */
    static char line[BUFSIZ];
    setvbuf(stdout, line, _IOLBF, sizeof line);
    return true;
}

size_t output_capture_take(const char **bytes)
{
    static char captured[PIPE_CAPACITY];
    fflush(stdout);
    const ssize_t count = read_end >= 0 ? read(read_end, captured, sizeof captured) : 0;
    *bytes = captured;
    return count > 0 ? (size_t)count : 0;
}
