/* The words for outcomes and causes. */
#include "grading/scenes/finding.h"

typedef struct Wording {
    const char *style; /* a class of the style sheet */
    const char *badge;
    const char *before_time; /* NULL if no time is given */
} Wording;

static const Wording outcomes[OUTCOME_COUNT] = {
    [OUTCOME_MATCHES] = {"pass", "Matches", NULL},
    [OUTCOME_DIFFERS] = {"fail", "Differs", "from"},
    [OUTCOME_NOT_COMPARED] = {"todo", "Not compared", NULL},
    [OUTCOME_CRASHES] = {"error", "Crashes", "by"},
    [OUTCOME_FLIES_APART] = {"error", "Explodes", "flies apart by"},
    [OUTCOME_NAN] = {"error", "Explodes", "a NaN by"},
    [OUTCOME_NO_FILES] = {"todo", "No files", NULL},
};

static const Wording causes[CAUSE_COUNT] = {
    [CAUSE_WRONG] = {"fail", "is wrong", NULL},
    [CAUSE_MISSING_FILE] = {"todo", "has no file", NULL},
    [CAUSE_UNWRITTEN] = {"todo", "is not written", NULL},
    [CAUSE_DOES_NOT_COMPILE] = {"error", "does not compile", NULL},
    [CAUSE_MISSING_FUNCTION] = {"error", "lacks a function", NULL},
    [CAUSE_CRASH] = {"error", "crashes or hangs", NULL},
    [CAUSE_UNNOTICED] = {"fail", "is off, though its checks pass", NULL},
};

void write_seconds(Document *page, double seconds)
{
    markup(page, "%g s", round(100 * seconds) / 100);
}

void write_outcome(Document *page, const SceneMarks *scene)
{
    const Wording *wording = &outcomes[scene->outcome];
    markup(page, "<span class=\"outcome\"><span class=\"badge %s\">%s</span>", wording->style,
           wording->badge);
    if (wording->before_time != NULL) {
        markup(page, " %s ", wording->before_time);
        write_seconds(page, scene->time);
    }
    markup(page, "</span>");
}

void write_blame(Document *page, const GradingSetup *setup, const SceneMarks *scene)
{
    if (scene->blames.count == 0)
        markup(page, "no single task was found");
    FOR_EACH (const Blame, blame, &scene->blames)
        if (blame->task < setup->tasks.count) {
            const Task *task = setup->tasks.items[blame->task].task;
            markup(page, "<span class=\"blame %s\" title=\"%s\">%s%s %s</span> ", causes[blame->cause].style,
                   task->title, blame->is_certain ? "" : "perhaps because ", task->id,
                   causes[blame->cause].badge);
        }
}
