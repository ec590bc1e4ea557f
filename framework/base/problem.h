/* How a function says what went wrong.
 *
 * It takes a Problem as its last argument and returns false (or NULL). The message
 * is for the user: what happened, then what to do about it. */
#ifndef BASE_PROBLEM_H
#define BASE_PROBLEM_H

#include <stdbool.h>

/* Lets the compiler check a function's arguments as it does printf's. */
#define PRINTF_LIKE(format_index) __attribute__((format(printf, format_index, (format_index) + 1)))

typedef struct Problem {
    char message[2048];
} Problem;

/* `problem` may be NULL where the caller needs no reason. Its old message may be an argument. */
void problem_set(Problem *problem, const char *format, ...) PRINTF_LIKE(2);

/* Sets the message and is false: `return FAIL(problem, "there is no scene %d. ...", number);` */
#define FAIL(problem, ...) (problem_set((problem), __VA_ARGS__), false)

/* For the few troubles that no caller could mend: prints the message and exits with status 2. */
_Noreturn void give_up(const char *format, ...) PRINTF_LIKE(1);

#endif
