/* What the checker found out about one task.
 *
 * Each function of a task has an equal share of its points. It earns all of that if it passes every
 * case, half if it passes the main cases but not a special one (such as two fixed bodies), and else
 * nothing. All text is valid UTF-8 without control characters other than tabs and line feeds. */
#ifndef CHECKER_VERDICT_H
#define CHECKER_VERDICT_H

#include "base/text.h"

/* From best to worst: a task has the worst status of its functions. */
typedef enum VerdictStatus {
    VERDICT_PASS,
    VERDICT_TODO,  /* not written yet */
    VERDICT_FAIL,  /* it ran, and the numbers are wrong */
    VERDICT_ERROR, /* did not compile, crashed, hung or exited */
} VerdictStatus;

/* One function of the task. Text that does not apply is empty. */
typedef struct VerdictPart {
    const char *hook; /* its name */
    VerdictStatus status;
    double points;
    double max_points;
    Text reason;      /* the law that it broke, or what stopped it */
    int failing_case; /* the simplest one's place in the key, or -1 */
    Text given;
    Text expected;
    Text got;
    Text printed;     /* by the student's code in that case, cut to a limit */
    Text mistake;     /* the id of the known mistake that it behaves like */
    Text explanation; /* of that mistake */
    Text nudge;       /* a question that leads out of it */
} VerdictPart;

/* It owns all it holds, and outlives the key and the host. */
typedef struct Verdict {
    VerdictStatus status;
    double points;
    double max_points;
    const char *mistake; /* the first id among the parts, or NULL */
    Text message;        /* a short paragraph: the reasons and explanations of the parts */
    Text compiler;       /* its warnings, cut to a limit; its errors are a part's reason */
    LIST(VerdictPart) parts;
} Verdict;

/* "pass", "todo", "fail" or "error". */
const char *verdict_status_name(VerdictStatus status);
/* The way back; false for any other word. */
bool verdict_status_named(const char *name, VerdictStatus *status);
/* Adds the whole story as `hooke check` tells it under the task's heading, each line after `indent`. */
void verdict_describe(const Verdict *verdict, const char *indent, Text *text);
/* Sets the status, the points and the message from the parts. */
void verdict_sum_up(Verdict *verdict);
void verdict_part_free(VerdictPart *part);
void verdict_free(Verdict *verdict);

#endif
