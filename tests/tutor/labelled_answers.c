/* Reading the labelled answers, and running the checker and the tutor on a source. */
#include "labelled_answers.h"

#include "host/checking/answer_code.h"

#include <time.h>

static const char LABEL[] = "//! ";

/* Returns "" if the line is code. */
static Path id_in(const char *line)
{
    line += strspn(line, " \t");
    if (!string_starts_with(line, LABEL))
        return (Path){""};
    line += strlen(LABEL);
    return path_of("%.*s", (int)strcspn(line, ":"), line);
}

static LabelledAnswer solution_with_known_mistakes(const Fixture *fixture)
{
    LabelledAnswer answer = {.known = mistakes_of(fixture)};
    strings_split(&answer.lines, read_file(solution_file(fixture).text), '\n');
    FOR_EACH (const Mistake, mistake, &answer.known)
        if (!mistake->is_variant)
            strings_add(&answer.ids, mistake->id);
    return answer;
}

LabelledAnswer labelled_answer(const char *set, const Fixture *fixture)
{
    const Path file = path_of("tests/tutor/answers/%s/%s.txt", set, fixture->task->id);
    if (!file_exists(file.text))
        return solution_with_known_mistakes(fixture);
    LabelledAnswer answer = {0};
    strings_split(&answer.lines, read_file(file.text), '\n');
    FOR_EACH (char *const, line, &answer.lines) {
        const Path id = id_in(*line);
        if (id.text[0] != '\0' && !strings_contain(&answer.ids, id.text))
            strings_add(&answer.ids, id.text);
    }
    return answer;
}

void labelled_answer_free(LabelledAnswer *answer)
{
    strings_free(&answer->lines);
    strings_free(&answer->ids);
    mistakes_free(&answer->known);
}

/* Returns NULL if the answer has no known mistake with that id. */
static const Mistake *known_mistake(const LabelledAnswer *answer, const char *id)
{
    FOR_EACH (const Mistake, mistake, &answer->known)
        if (string_is(mistake->id, id))
            return mistake;
    return NULL;
}

/* `other` may be NULL. A line is wrong if the solution has none like it. */
static WrongAnswer with_known_mistakes(const LabelledAnswer *answer, const Mistake *mistake,
                                       const Mistake *other)
{
    WrongAnswer wrong = {0};
    if (other == NULL)
        mistake_add_source(mistake, 1, &wrong.source);
    else if (!mistakes_combine(mistake, other, &wrong.source))
        text_free(&wrong.source);
    Strings lines = {0};
    strings_split(&lines, text_string(&wrong.source), '\n');
    for (size_t i = 0; i < lines.count; i++)
        if (!strings_contain(&answer->lines, lines.items[i]))
            LIST_ADD(&wrong.wrong_lines, (int)i + 1);
    strings_free(&lines);
    return wrong;
}

WrongAnswer answer_with_mistakes(const LabelledAnswer *answer, const char *id, const char *other_id)
{
    if (known_mistake(answer, id) != NULL)
        return with_known_mistakes(answer, known_mistake(answer, id), known_mistake(answer, other_id));
    WrongAnswer wrong = {0};
    size_t line_start = 0;
    int number = 0;
    FOR_EACH (char *const, line, &answer->lines) {
        const Path label = id_in(*line);
        if (label.text[0] == '\0') {
            number++;
            line_start = wrong.source.length;
            text_printf(&wrong.source, "%s\n", *line);
        } else if (string_is(label.text, id) || string_is(label.text, other_id)) {
            if (wrong.wrong_lines.count > 0 &&
                wrong.wrong_lines.items[wrong.wrong_lines.count - 1] == number) {
                text_free(&wrong.source);
                break;
            }
            text_cut(&wrong.source, line_start);
            text_printf(&wrong.source, "%s\n", strchr(*line, ':') + 1);
            LIST_ADD(&wrong.wrong_lines, number);
        }
    }
    return wrong;
}

void wrong_answer_free(WrongAnswer *answer)
{
    text_free(&answer->source);
    LIST_FREE(&answer->wrong_lines);
}

const Verdict *tutor_on(Fixture *fixture, const char *source, double *seconds)
{
    const Path file = path_of("%s/answer.c", scratch_folder().text);
    write_file(file.text, source);
    judge_file(fixture, file.text);
    sources_replace(&fixture->host.sources, fixture->task, file.text);
    AnswerCode code = answer_code_of(&fixture->host, fixture->task);
    tutor_explain(fixture->task, fixture->key, &code, &fixture->verdict);
    const clock_t start = clock();
    tutor_find_lines(fixture->task, fixture->key, &code, (Interruption){0}, &fixture->verdict);
    if (seconds != NULL)
        *seconds = (double)(clock() - start) / CLOCKS_PER_SEC;
    answer_code_free(&code);
    return &fixture->verdict;
}

const char *full_report(const Fixture *fixture)
{
    static Text report;
    text_cut(&report, 0);
    verdict_describe(&fixture->verdict, "", &report);
    verdict_describe_repairs(&fixture->verdict, "", &report);
    return text_string(&report);
}
