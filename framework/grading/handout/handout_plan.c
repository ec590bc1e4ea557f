/* Choosing the electives, and holding answers back. The folder remembers both, because answers that go out
 * once cannot be called back, and an option is easily forgotten when an erratum has to go out in a hurry. */
#include "grading/handout/handout_plan.h"

#include "course/sections.h"
#include "platform/files.h"

#include <stdio.h>

enum {
    HELD_BACK_FORMAT = 1
};

/* Calls `use` for each of the sheets that `names` lists. */
static bool for_each_named(HandoutPlan *plan, const char *names, void (*use)(HandoutPlan *plan, int sheet),
                           Problem *problem)
{
    char *list = string_copy(names);
    bool known = true;
    for (const char *name = strtok(list, " ,"); known && name != NULL; name = strtok(NULL, " ,")) {
        const Sheet *sheet = course_sheet_named(plan->course, name, problem);
        known = sheet != NULL;
        if (known)
            use(plan, sheet->number);
    }
    free(list);
    return known;
}

static void add_elective(HandoutPlan *plan, int sheet)
{
    if (sheet != plan->sheet->number)
        electives_add(&plan->electives, sheet);
}

bool plan_electives(HandoutPlan *plan, const Strings *set_before, Problem *problem)
{
    const int sheet = plan->sheet->number;
    if (!is_elective(sheet))
        return set_before->count == 0 ||
               FAIL(problem,
                    "--after is for the sheets after %d, which can come in any order. Sheet %d always comes "
                    "with just the sheets before it, so leave the option out.",
                    HK_LAST_SHEET, sheet);

    Electives *electives = &plan->electives;
    if (!electives_read(electives, plan->course, plan->folder, problem))
        return false;
    if (has_sheet(electives_as_set(electives), sheet)) {
        const int latest = electives->sheets[--electives->count];
        if (latest != sheet)
            return FAIL(problem,
                        "%s got sheet %d after sheet %d, so this would give away the answers to sheet %d. To "
                        "update the folder, name sheet %d. To start again, name a new folder.",
                        plan->folder, latest, sheet, latest, latest);
    }
    FOR_EACH (char *const, names, set_before)
        if (!for_each_named(plan, *names, add_elective, problem))
            return false;
    electives_add(electives, sheet);
    return true;
}

SheetSet plan_sheets(const HandoutPlan *plan)
{
    return sheets_needed_for(plan->sheet->number) | electives_as_set(&plan->electives);
}

bool plan_has_sheet(const HandoutPlan *plan, int sheet)
{
    return has_sheet(plan_sheets(plan), sheet);
}

static void hold_back(HandoutPlan *plan, int sheet)
{
    plan->held_back |= only_sheet(sheet);
}

static void release(HandoutPlan *plan, int sheet)
{
    plan->held_back &= ~only_sheet(sheet);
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
        if (read && string_is(entry->key, "sheets") &&
            !for_each_named(plan, entry->value, hold_back, problem))
            read = FAIL_AT(problem, &record, entry->line, "%s Correct this line.", problem->message);
    sections_free(&record);
    return read;
}

bool plan_held_back(HandoutPlan *plan, const Strings *to_hold, const Strings *to_release, Problem *problem)
{
    /* Holding back comes last, so it wins if a sheet is in both lists. */
    bool planned = recall_held_back(plan, problem);
    FOR_EACH (char *const, names, to_release)
        planned = planned && for_each_named(plan, *names, release, problem);
    FOR_EACH (char *const, names, to_hold)
        planned = planned && for_each_named(plan, *names, hold_back, problem);
    return planned;
}

Text held_back_record(const HandoutPlan *plan)
{
    Text sheets = {0};
    for (int sheet = 1; sheet <= LAST_SHEET; sheet++)
        if (has_sheet(plan->held_back, sheet))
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

/* The sheets whose answers are given unless they are held back. */
static SheetSet finished_sheets(const HandoutPlan *plan)
{
    return plan->earlier_answers ? plan_sheets(plan) & ~only_sheet(plan->sheet->number) : 0;
}

Path held_back_sheets(const HandoutPlan *plan)
{
    return sheets_in_words(finished_sheets(plan) & plan->held_back);
}

bool plan_gives_answers(const HandoutPlan *plan, int sheet)
{
    return has_sheet(finished_sheets(plan) & ~plan->held_back, sheet);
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
    fprintf(stderr, "%s holds %s, with %s. %s\n", plan->folder, sheets_in_words(plan_sheets(plan)).text,
            answers, last_sentence);
    FOR_EACH (const Sheet, sheet, &plan->course->sheets)
        if (has_sheet(plan->held_back, sheet->number))
            fprintf(stderr,
                    "The answers to sheet %d are held back, and stay out of this folder until you give "
                    "--release %d.\n",
                    sheet->number, sheet->number);
}
