/* `hooke site`: writes a handout as a static web site, in which students work with nothing to install. */
#include "grading/site/site.h"
#include "cli/commands/handout.h"
#include "cli/workspace.h"
#include "grading/handout/file_lists.h"
#include "host/recording/record.h"

#include <stdio.h>

static const Option options[] = {
    {"--serve", NULL, "then preview it on 127.0.0.1", NULL},
    {0},
};

static bool publish(Workspace *workspace, const Arguments *arguments, Problem *problem)
{
    const Course *course = &workspace->course;
    HandoutPlan plan;
    if (!read_handout_plan(&plan, course, arguments, problem) || !site_check(course, plan.folder, problem))
        return false;
    fprintf(stderr, "Building the site for sheet %d. The first one takes a few minutes.\n",
            plan.sheet->number);
    const bool is_update = !folder_is_unused(plan.folder);
    Manifest handout = {0};
    const bool written = record_course(course, false, problem) &&
                         manifest_for_site(&handout, &workspace->host, &plan, problem) &&
                         site_write(course, &handout, plan.folder, problem);
    if (written) {
        plan_print(&plan, "Any host of plain files can publish it.");
        if (is_update && option_given(arguments, "--hold-back"))
            fputs("If the site was ever published with those answers, students may have them already.\n",
                  stderr);
        manifest_print_warnings(&handout);
    }
    manifest_free(&handout);
    return written && (!option_given(arguments, "--serve") || site_serve(course, plan.folder, problem));
}

static ExitStatus run(const Arguments *arguments)
{
    Workspace workspace;
    Problem problem;
    const bool done =
        workspace_open(&workspace, arguments, &problem) && publish(&workspace, arguments, &problem);
    workspace_close(&workspace);
    return done ? EXIT_DONE : refuse(&problem);
}

const Command site_command = {
    .name = "site",
    .operands = "SHEET DIR",
    .summary = "write the lab as a web site, without this sheet's answers",
    .details =
        "Writes what a handout of SHEET holds into DIR, as a static site that needs only a browser. Write "
        "the next sheet over it and publish it at the same address, and students keep their work. Run "
        "`make web` once before the first site.",
    .audience = FOR_INSTRUCTORS,
    .options = {answer_options, options},
    .run = run,
};
