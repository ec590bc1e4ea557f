/* A mark rests on the automatic marks, the adjustments and the penalty. Each of those that differs gives a
 * reason. */
#include "grading/history/changes.h"

#include "base/text.h"
#include "grading/results/json_files.h"

#include <math.h>
#include <time.h>

/* The grades.csv of Hooke 1.0 has only six digits. */
static bool number_differs(const json_t *before, const json_t *after, const char *key)
{
    const double precision = 1e-3;
    return fabs(json_number(before, key) - json_number(after, key)) > precision;
}

static bool is_known_to_differ(const json_t *before, const json_t *after, const char *key)
{
    const json_t *earlier = json_object_get(before, key);
    return earlier != NULL && (json_is_number(earlier) ? number_differs(before, after, key)
                                                       : !json_equal(earlier, json_object_get(after, key)));
}

static void list_moved_tasks(json_t *before, json_t *after, Text *moved)
{
    const char *id = NULL;
    json_t *task = NULL;
    json_object_foreach(after, id, task)
    {
        const json_t *earlier = json_object_get(before, id);
        if (number_differs(earlier, task, "points"))
            text_printf(moved, "%s%s from %g to %g", moved->length > 0 ? ", " : "", id,
                        json_number(earlier, "points"), json_number(task, "points"));
    }
}

/* Returns whether an automatic mark has moved for some other reason than its task's points. */
static bool explain_task_list(json_t *before, json_t *after, Text *why)
{
    bool unexplained = false;
    const char *id = NULL;
    json_t *task = NULL;
    json_object_foreach(after, id, task)
    {
        const json_t *earlier = json_object_get(before, id);
        double scale = 1;
        if (earlier == NULL) {
            text_printf(why, "Task %s now counts. ", id);
        } else if (is_known_to_differ(earlier, task, "max")) {
            text_printf(why, "Task %s is now worth %g points instead of %g. ", id, json_number(task, "max"),
                        json_number(earlier, "max"));
            scale = json_number(task, "max") / json_number(earlier, "max");
        }
        unexplained = unexplained || (earlier != NULL && fabs(json_number(earlier, "automatic") * scale -
                                                              json_number(task, "automatic")) > 1e-3);
    }
    json_object_foreach(before, id, task)
    {
        if (json_object_get(after, id) == NULL)
            text_printf(why, "Task %s no longer counts. ", id);
    }
    return unexplained;
}

static void explain_automatic_marks(const json_t *before, const json_t *after, Text *why)
{
    const size_t length = why->length;
    if (is_known_to_differ(before, after, "files"))
        text_add(why, "Their files have changed. ");
    if (is_known_to_differ(before, after, "solutions"))
        text_add(why, "The solutions have changed. ");
    if (is_known_to_differ(before, after, "seed"))
        text_add(why, "The seed has changed. ");
    if (why->length == length)
        text_add(why, json_object_get(before, "files") != NULL
                          ? "The checks, the compiler or Hooke have changed. "
                          : "The earlier mark is from Hooke 1.0, so their files, the solutions or Hooke may "
                            "have changed. ");
}

static void list_missing_from(const json_t *decisions, const json_t *others, const char *introduction,
                              Text *why)
{
    for (size_t i = 0; i < json_array_size(decisions); i++) {
        const json_t *decision = json_array_get(decisions, i);
        bool found = !json_is_string(decision);
        for (size_t k = 0; k < json_array_size(others); k++)
            found = found || json_equal(decision, json_array_get(others, k));
        if (found)
            continue;
        text_printf(why, "%s \"%s\" ", introduction, json_string_value(decision));
        introduction = "and";
    }
}

static void explain(json_t *before, json_t *after, Text *why)
{
    if (explain_task_list(json_object_get(before, "tasks"), json_object_get(after, "tasks"), why))
        explain_automatic_marks(before, after, why);
    const json_t *earlier = json_object_get(before, "decisions");
    const json_t *decisions = json_object_get(after, "decisions");
    list_missing_from(decisions, earlier, "The adjustments now say", why);
    list_missing_from(earlier, decisions, "The adjustments no longer say", why);
    if (number_differs(before, after, "penalty"))
        text_printf(why, "The late penalty went from %g to %g. %s ", json_number(before, "penalty"),
                    json_number(after, "penalty"), json_text(after, "lateness"));
}

static Path now_as_text(void)
{
    Path date = {""};
    const time_t now = time(NULL);
    strftime(date.text, sizeof date.text, "%Y-%m-%d %H:%M", localtime(&now));
    return date;
}

void add_change(json_t *changes, const char *id, json_t *before, json_t *after)
{
    json_t *from = json_object_get(before, "total");
    Text moved = {0};
    Text why = {0};
    if (from != NULL) {
        list_moved_tasks(json_object_get(before, "tasks"), json_object_get(after, "tasks"), &moved);
        explain(before, after, &why);
    } else {
        text_add(&why, "This is their first mark. ");
        list_missing_from(json_object_get(after, "decisions"), NULL, "The adjustments say", &why);
        text_add(&why, json_text(after, "lateness"));
    }
    text_add(&why, "");
    if (from == NULL || moved.length > 0 || number_differs(before, after, "total"))
        json_array_append_new(changes,
                              json_pack("{s:s, s:s, s:s, s:O?, s:f, s:s, s:s}", "date", now_as_text().text,
                                        "id", id, "name", json_text(after, "name"), "from", from, "to",
                                        json_number(after, "total"), "tasks", text_string(&moved), "why",
                                        string_trim(why.chars)));
    text_free(&moved);
    text_free(&why);
}

void add_withdrawal(json_t *changes, const char *id, const json_t *before, const char *why)
{
    json_array_append_new(changes,
                          json_pack("{s:s, s:s, s:s, s:O?, s:n, s:s, s:s}", "date", now_as_text().text, "id",
                                    id, "name", json_text(before, "name"), "from",
                                    json_object_get(before, "total"), "to", "tasks", "", "why", why));
}

Path points_in_change(const json_t *change, const char *key)
{
    return json_is_number(json_object_get(change, key)) ? path_of("%g", json_number(change, key))
                                                        : path_of("no mark");
}
