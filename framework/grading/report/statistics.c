/* Adding up the statistics. Only one student's marks are in memory at a time. */
#include "grading/report/statistics.h"

bool load_student_marks(const ClassResults *results, const Student *student, Marks *marks)
{
    /* On a full disk, such a student's folder may still hold the marks of an earlier submission. */
    FOR_EACH (const UngradedStudent, ungraded, &results->ungraded)
        if (ungraded->student == student) {
            *marks = (Marks){0};
            NOTE_FOR_REVIEW(&marks->notes, "%s", ungraded->marks.notes.lines.items[0]);
            return false;
        }
    const GradingSetup *setup = results->setup;
    return marks_load(marks, student_results_folder(setup, student).text) &&
           marks->tasks.count == setup->tasks.count && marks->scenes.count == setup->scenes.count;
}

bool load_final_mark(const ClassResults *results, const Student *student, FinalMark *mark)
{
    Marks marks;
    const bool graded = load_student_marks(results, student, &marks);
    *mark = graded ? final_mark_of(results->setup->request, student, &marks) : (FinalMark){0};
    marks_free(&marks);
    return graded;
}

static MistakeCount *find_or_add_mistake(Statistics *statistics, const NamedMistake *mistake,
                                         const Task *task)
{
    FOR_EACH (MistakeCount, known, &statistics->mistakes)
        if (known->task == task && string_is(known->mistake.id, mistake->id))
            return known;
    LIST_ADD(&statistics->mistakes,
             (MistakeCount){.mistake = {string_copy(mistake->id), string_copy(mistake->explanation)},
                            .task = task});
    return &statistics->mistakes.items[statistics->mistakes.count - 1];
}

static void add_student(ClassResults *results, const Student *student, const Marks *marks)
{
    Statistics *statistics = &results->statistics;
    FinalMark mark = final_mark_of(results->setup->request, student, marks);
    LIST_ADD(&statistics->totals, mark.total);
    for (size_t i = 0; i < marks->tasks.count; i++) {
        const TaskMarks *task = &marks->tasks.items[i];
        statistics->tasks.items[i].with_status[task->status]++;
        statistics->tasks.items[i].points += mark.tasks.items[i].points;
        FOR_EACH (const NamedMistake, mistake, &task->mistakes) {
            MistakeCount *counted =
                find_or_add_mistake(statistics, mistake, results->setup->tasks.items[i].task);
            if (counted->count < MAX_EXAMPLES)
                counted->examples[counted->count] = student;
            counted->count++;
        }
    }
    final_mark_free(&mark);
}

static int ascending(const void *first, const void *second)
{
    const double *a = first;
    const double *b = second;
    return (*a > *b) - (*a < *b);
}

static int commonest_first(const void *first, const void *second)
{
    const MistakeCount *a = first;
    const MistakeCount *b = second;
    if (a->count != b->count)
        return a->count > b->count ? -1 : 1;
    return strcmp(a->mistake.id, b->mistake.id);
}

void statistics_compute(ClassResults *results)
{
    Statistics *statistics = &results->statistics;
    while (statistics->tasks.count < results->setup->tasks.count)
        LIST_ADD(&statistics->tasks, (TaskStatistics){.points = 0});
    FOR_EACH (const Student, student, &results->students->all) {
        Marks marks;
        if (load_student_marks(results, student, &marks))
            add_student(results, student, &marks);
        statistics->needing_review += marks.notes.needs_review ? 1 : 0;
        marks_free(&marks);
    }
    if (statistics->mistakes.count > 0)
        qsort(statistics->mistakes.items, statistics->mistakes.count, sizeof *statistics->mistakes.items,
              commonest_first);
    const size_t count = statistics->totals.count;
    if (count == 0)
        return;
    qsort(statistics->totals.items, count, sizeof *statistics->totals.items, ascending);
    statistics->median =
        (statistics->totals.items[(count - 1) / 2] + statistics->totals.items[count / 2]) / 2;
    FOR_EACH (const double, total, &statistics->totals)
        statistics->mean += *total / (double)count;
}

void statistics_free(Statistics *statistics)
{
    FOR_EACH (MistakeCount, counted, &statistics->mistakes) {
        free(counted->mistake.id);
        free(counted->mistake.explanation);
    }
    LIST_FREE(&statistics->mistakes);
    LIST_FREE(&statistics->tasks);
    LIST_FREE(&statistics->totals);
}
