/* Right answers in students' styles, with the mistakes that could be made in them. They were written and
 * labelled by models that saw only the worksheets and the stubs, and neither the solutions nor the tutor.
 *
 * Each file of answers/SET/ is the C source of a right answer. A line `//! ID: TEXT` in it says that in the
 * mistake ID, the line of code above is replaced by TEXT.
 *
 * If a set has no file for a task, the task's solution and its known mistakes take that place. */
#ifndef TUTOR_LABELLED_ANSWERS_H
#define TUTOR_LABELLED_ANSWERS_H

#include "check/fixture.h"

typedef struct LabelledAnswer {
    Strings lines;  /* of the file */
    Strings ids;    /* of its mistakes */
    Mistakes known; /* if the file is the solution */
} LabelledAnswer;

typedef struct WrongAnswer {
    Text source;
    LIST(int) wrong_lines;
} WrongAnswer;

LabelledAnswer labelled_answer(const char *set, const Fixture *fixture);
void labelled_answer_free(LabelledAnswer *answer);

/* Makes up to two mistakes; "" stands for none. If they cannot both be made, the source is empty. */
WrongAnswer answer_with_mistakes(const LabelledAnswer *answer, const char *id, const char *other_id);
void wrong_answer_free(WrongAnswer *answer);

/* Does all that `hooke check` does with this source. `seconds` gets the search's CPU time, unless it is NULL.
 */
const Verdict *tutor_on(Fixture *fixture, const char *source, double *seconds);
/* The verdict's report with its repairs. The string is valid until the next call. */
const char *full_report(const Fixture *fixture);

#endif
