/* Holding answers back. The folder remembers it, because answers that go out once cannot be called back, and
 * an option is easily forgotten when an erratum has to go out in a hurry. */
#include "grading/handout/handout_plan.h"

#include "course/sections.h"
#include "platform/files.h"

#include <stdio.h>

enum {
    HELD_BACK_FORMAT = 1
};

static bool mark_sheets(HandoutPlan *plan, const char *names, bool held_back, Problem *problem)
{
    char *list = string_copy(names);
    bool known = true;
    for (const char *name = strtok(list, " ,"); known && name != NULL; name = strtok(NULL, " ,")) {
        const Sheet *sheet = course_sheet_named(plan->course, name, problem);
        known = sheet != NULL;
        if (known)
            plan->held_back[sheet->number] = held_back;
    }
    free(list);
    return known;
}

static bool recall_held_back(HandoutPlan *plan, Problem *problem)
{
    const Path path = path_of("%s/" HELD_BACK_FILE, plan->folder);
    if (!file_exists(path.text))
        return true;
    SectionFile record;
    bool read =
        sections_read(&record, path.text, HELD_BACK_FORMAT, (const char *[]){"sheets", NULL}, problem);
    FOR_EACH (const Entry, entry, &record.head.entries)
        if (read && string_is(entry->key, "sheets") && !mark_sheets(plan, entry->value, true, problem))
            read = FAIL_AT(problem, &record, entry->line, "%s Correct this line.", problem->message);
    sections_free(&record);
    return read;
}

bool plan_held_back(HandoutPlan *plan, const Strings *to_hold, const Strings *to_release, Problem *problem)
{
    /* Holding back comes last, so it wins if a sheet is in both lists. */
    bool planned = recall_held_back(plan, problem);
    FOR_EACH (char *const, names, to_release)
        planned = planned && mark_sheets(plan, *names, false, problem);
    FOR_EACH (char *const, names, to_hold)
        planned = planned && mark_sheets(plan, *names, true, problem);
    return planned;
}

Text held_back_record(const HandoutPlan *plan)
{
    Text sheets = {0};
    for (int sheet = 1; sheet <= LAST_SHEET; sheet++)
        if (plan->held_back[sheet])
            text_printf(&sheets, " %d", sheet);
    Text record = {0};
    if (sheets.length > 0)
        text_printf(&record,
                    "# The answers to these sheets stay out until --release names them.\nformat = %d\n"
                    "sheets =%s\n",
                    HELD_BACK_FORMAT, sheets.chars);
    text_free(&sheets);
    return record;
}

Path held_back_sheets(const HandoutPlan *plan)
{
    Path all_but_last = {""};
    int last = 0;
    for (int sheet = 1; plan->earlier_answers && sheet < plan->sheet->number; sheet++) {
        if (!plan->held_back[sheet])
            continue;
        if (last > 0)
            all_but_last =
                path_of("%s%s%d", all_but_last.text, all_but_last.text[0] != '\0' ? ", " : "", last);
        last = sheet;
    }
    if (all_but_last.text[0] != '\0')
        return path_of("sheets %s and %d", all_but_last.text, last);
    return last > 0 ? path_of("sheet %d", last) : path_of("%s", "");
}

bool plan_gives_answers(const HandoutPlan *plan, int sheet)
{
    return plan->earlier_answers && sheet < plan->sheet->number && !plan->held_back[sheet];
}

void plan_print(const HandoutPlan *plan, const char *last_sentence)
{
    bool has_answers = false;
    FOR_EACH (const Sheet, sheet, &plan->course->sheets)
        has_answers = has_answers || plan_gives_answers(plan, sheet->number);
    const Path held_back = held_back_sheets(plan);
    const char *answers = !has_answers                ? "no answers"
                          : held_back.text[0] != '\0' ? "some of the answers to the earlier sheets"
                                                      : "the answers to the earlier sheets";
    fprintf(stderr, "%s holds the course up to sheet %d, with %s. %s\n", plan->folder, plan->sheet->number,
            answers, last_sentence);
    FOR_EACH (const Sheet, sheet, &plan->course->sheets)
        if (plan->held_back[sheet->number])
            fprintf(stderr,
                    "The answers to sheet %d are held back, and stay out of this folder until you give "
                    "--release %d.\n",
                    sheet->number, sheet->number);
}
