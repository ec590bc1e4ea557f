/* Only one student's marks are in memory at a time. */
#include "grading/report/tally.h"

bool marks_of(const ClassResults *results, const Student *student, Marks *marks)
{
    const Exam *exam = results->exam;
    return marks_load(marks, exam_folder_of(exam, student).text) && marks->tasks.count == exam->tasks.count &&
           marks->scenes.count == exam->scenes.count;
}

static MistakeTally *tally_of_mistake(Tally *tally, const NamedMistake *mistake, const Task *task)
{
    FOR_EACH (MistakeTally, known, &tally->mistakes)
        if (known->task == task && string_is(known->mistake.id, mistake->id))
            return known;
    LIST_ADD(&tally->mistakes,
             (MistakeTally){.mistake = {string_copy(mistake->id), string_copy(mistake->explanation)},
                            .task = task});
    return &tally->mistakes.items[tally->mistakes.count - 1];
}

static void tally_student(ClassResults *results, const Student *student, const Marks *marks)
{
    Tally *tally = &results->tally;
    LIST_ADD(&tally->totals, marks_total(marks));
    for (size_t i = 0; i < marks->tasks.count; i++) {
        const TaskMarks *task = &marks->tasks.items[i];
        tally->tasks.items[i].with_status[task->status]++;
        tally->tasks.items[i].points += task->points;
        FOR_EACH (const NamedMistake, mistake, &task->mistakes) {
            MistakeTally *same = tally_of_mistake(tally, mistake, results->exam->tasks.items[i].task);
            if (same->count < MAX_EXAMPLES)
                same->examples[same->count] = student;
            same->count++;
        }
    }
}

static int rising(const void *first, const void *second)
{
    const double *a = first;
    const double *b = second;
    return (*a > *b) - (*a < *b);
}

static int commonest_first(const void *first, const void *second)
{
    const MistakeTally *a = first;
    const MistakeTally *b = second;
    if (a->count != b->count)
        return a->count > b->count ? -1 : 1;
    return strcmp(a->mistake.id, b->mistake.id);
}

void tally_class(ClassResults *results)
{
    Tally *tally = &results->tally;
    while (tally->tasks.count < results->exam->tasks.count)
        LIST_ADD(&tally->tasks, (TaskTally){.points = 0});
    FOR_EACH (const Student, student, &results->students->all) {
        Marks marks;
        if (marks_of(results, student, &marks))
            tally_student(results, student, &marks);
        tally->needing_look += marks.notes.needs_look ? 1 : 0;
        marks_free(&marks);
    }
    if (tally->mistakes.count > 0)
        qsort(tally->mistakes.items, tally->mistakes.count, sizeof *tally->mistakes.items, commonest_first);
    const size_t count = tally->totals.count;
    if (count == 0)
        return;
    qsort(tally->totals.items, count, sizeof *tally->totals.items, rising);
    tally->median = (tally->totals.items[(count - 1) / 2] + tally->totals.items[count / 2]) / 2;
    FOR_EACH (const double, total, &tally->totals)
        tally->mean += *total / (double)count;
}

void tally_free(Tally *tally)
{
    FOR_EACH (MistakeTally, same, &tally->mistakes) {
        free(same->mistake.id);
        free(same->mistake.explanation);
    }
    LIST_FREE(&tally->mistakes);
    LIST_FREE(&tally->tasks);
    LIST_FREE(&tally->totals);
}

static void add_person(Strings *people, const char *raw_name, const char *raw_id)
{
    char *name = decode_name(raw_name, WINDOWS_TEXT);
    char *id = decode_name(raw_id, WINDOWS_TEXT);
    if (name[0] == '\0' || string_is(name, id))
        strings_add(people, id);
    else
        strings_printf(people, "%s (%s)", name, id);
    free(name);
    free(id);
}

void list_only_on_roster(const ClassResults *results, Strings *people)
{
    FOR_EACH (const Listed, person, &results->roster->people)
        if (person->student == NULL)
            add_person(people, cell_value(person->row, results->roster->columns.name), person->id);
}

void list_not_on_roster(const ClassResults *results, Strings *people)
{
    FOR_EACH (const Student, student, &results->students->all)
        if (!roster_lists(results->roster, student))
            add_person(people, student->name, student->id);
}
