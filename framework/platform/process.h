/* Other programs, started from a list of arguments and never through a shell.
 *
 * A child reads nothing, and what it prints is collected up to a limit. It leads a process
 * group of its own, so that stopping it stops what it started. */
#ifndef PLATFORM_PROCESS_H
#define PLATFORM_PROCESS_H

#include "base/text.h"

#include <sys/types.h>

/* The descriptor on which a child finds its end of the channel. */
enum {
    PROCESS_CHANNEL = 3
};

/* Zero means no limit, or no change from this program's own. */
typedef struct ProcessOptions {
    const char *folder;
    const char *const *environment; /* "NAME=value" to set, "NAME" to unset; ends with NULL */
    double seconds;                 /* on the clock, after which the child is stopped */
    int cpu_seconds;                /* for each process; past them it gets SIGXCPU */
    size_t memory;                  /* bytes of address space for each process */
    size_t file_size;               /* bytes of any one file that it writes */
    size_t output_limit;            /* bytes kept of each stream; the rest is read and dropped */
    bool channel;                   /* open a two-way socket to the child */
    bool terminal;                  /* leave it this program's input and output, as a debugger needs */
} ProcessOptions;

typedef struct Process {
    pid_t id;    /* 0 once it has ended */
    int channel; /* this side's end, or -1 */
    Text output; /* standard output so far; the caller may empty it with text_cut() */
    Text errors; /* standard error, likewise */
    bool output_was_cut;
    int status; /* its exit status, or -1 if a signal ended it */
    int signal;
    bool timed_out;

    int pipes[2];
    size_t output_limit;
    double deadline;
} Process;

/* Call process_free() afterwards, whether or not the start succeeded. */
bool process_start(Process *process, char *const argv[], const ProcessOptions *options, Problem *problem);
/* Collects output for at most `seconds`, returning sooner if the child ends or the channel has
 * something to read. True once the child has ended. */
bool process_wait(Process *process, double seconds);
/* Starts the program and waits for its end. False only if it could not be started. */
bool process_run(Process *process, char *const argv[], const ProcessOptions *options, Problem *problem);
void process_stop(Process *process);
/* Stops the child if it still runs. */
void process_free(Process *process);

#endif
