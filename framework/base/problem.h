/* How a function says what went wrong.
 *
 * A function that can fail takes a Problem as its last argument. On failure it puts a message there and
 * returns false (or NULL). The message is for the user, and says first what happened and then what to do
 * about it. */
#ifndef BASE_PROBLEM_H
#define BASE_PROBLEM_H

#include <stdbool.h>

/* Lets the compiler check a function's arguments as it does printf's. */
#define PRINTF_LIKE(format_index) __attribute__((format(printf, format_index, (format_index) + 1)))

typedef struct Problem {
    char message[2048];
} Problem;

/* `problem` may be NULL if the caller needs no reason. Its old message may be one of the arguments. */
void problem_set(Problem *problem, const char *format, ...) PRINTF_LIKE(2);

/* Sets the message and evaluates to false: `return FAIL(problem, "there is no scene %d. ...", number);` */
#define FAIL(problem, ...) (problem_set((problem), __VA_ARGS__), false)

/* For the few errors that no caller could recover from. Prints the message and exits with status 2. */
_Noreturn void give_up(const char *format, ...) PRINTF_LIKE(1);

#endif
