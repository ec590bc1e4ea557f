/* The steps of the report on copying. */
#include "grading/copying/copying.h"

#include "grading/copying/authors/class_authors.h"
#include "grading/copying/authors/earlier_years.h"
#include "grading/copying/export.h"
#include "grading/copying/page/copying_page.h"
#include "platform/files.h"

#include <stdio.h>

/* A folder that was read twice would make every student their own copy, or make what is rare look common. */
static bool read_earlier_years(const GradingSetup *setup, const Strings *folders, Authors *authors,
                               Strings *warnings, Problem *problem)
{
    const Path scratch = path_of("%s/earlier-year", setup->scratch.text);
    Strings seen = {0};
    strings_add(&seen, setup->out.path.text);
    strings_add(&seen, path_absolute(setup->request->submissions).text);
    bool read = true;
    FOR_EACH (char *const, folder, folders) {
        const Path path = path_absolute(*folder);
        if (strings_contain(&seen, path.text))
            strings_printf(warnings,
                           "--compare-with %s was skipped, because its answers are compared already.",
                           *folder);
        else
            read =
                read && read_earlier_year(*folder, setup->request, scratch.text, authors, warnings, problem);
        strings_add(&seen, path.text);
    }
    strings_free(&seen);
    return read;
}

bool write_copying_report(const ClassResults *results, const Strings *earlier, size_t *pairs_listed,
                          Problem *problem)
{
    const GradingSetup *setup = results->setup;
    const Sheet *sheet = setup->request->sheet;
    Authors authors = {0};
    CourseMaterial material = {0};
    Strings warnings = {0};
    *pairs_listed = 0;
    folder_remove(path_of("%s/" COPYING_PAGE, setup->out.path.text).text);
    bool written =
        read_class_authors(results, &authors, problem) && export_finish(setup, &authors, problem) &&
        read_earlier_years(setup, earlier, &authors, &warnings, problem) &&
        course_material_read(&material, setup->request->course, sheet, setup->solutions.folder.text, problem);
    FOR_EACH (char *const, warning, &warnings)
        fprintf(stderr, "%s\n", *warning);
    if (written) {
        Ranking *ranking = rank_authors(&authors, &material);
        *pairs_listed = pairs_standing_out(ranking);
        written = write_copying_page(ranking, sheet, &warnings, setup->out.path.text, problem);
        ranking_free(ranking);
    }
    strings_free(&warnings);
    course_material_free(&material);
    authors_free(&authors);
    return written;
}
