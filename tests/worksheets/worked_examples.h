/* For testing a task's "A worked number": run the example through the hooks, and require that the text states
 * each result, to four significant digits. */
#ifndef WORKSHEETS_WORKED_EXAMPLES_H
#define WORKSHEETS_WORKED_EXAMPLES_H

#include "pages.h"

#define VECTOR(x, y, z) ((vec3s){{(x), (y), (z)}})

/* The other functions look in the worked example of this task, such as "3.1". */
void begin_example(const char *task);
/* Or they look in the rest of a sheet, from these words on. */
void begin_example_at(int sheet, const char *words);

/* The text may state a number as a formula of its own, or as the end of an equation. */
void assert_states(float number);
void assert_states_vector(vec3s v);
void assert_states_quaternion(HkQuat q);
/* The words must be within one line. */
void assert_example_says(const char *words);

#endif
