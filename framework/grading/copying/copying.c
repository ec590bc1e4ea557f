/* The steps of the report on copying. */
#include "grading/copying/copying.h"

#include "grading/copying/class_authors.h"
#include "grading/copying/export.h"

bool write_copying_report(const ClassResults *results, const Strings *earlier, size_t *pairs_listed,
                          Problem *problem)
{
    (void)earlier;
    *pairs_listed = 0;
    Authors authors = {0};
    const bool written =
        read_class_authors(results, &authors, problem) && export_finish(results->setup, &authors, problem);
    authors_free(&authors);
    return written;
}
