/* The course at a glance: where to go on, and every sheet with its tasks and scenes. */
import { ArrowRight, BookOpen, CloudOff } from "lucide-preact";
import type { JSX } from "preact";
import type { Sheet, Task } from "../course.ts";
import { documentLink, sceneLink, taskLink } from "../links.ts";
import { openDialog } from "./dialogs/dialog.tsx";
import { worksOffline } from "./offline.ts";
import { Deadline, ErrataLink } from "./reading/sheet_notices.tsx";
import {
    allTasks,
    latestSheet,
    scenesOf,
    site,
    tasksAndReports,
    tasksThatCount,
    worksheetOf,
} from "./site.ts";
import { stored } from "./storage.ts";
import { progressOf } from "./task/checks.ts";
import { ProgressMark } from "./task/progress_mark.tsx";

/** The first task that does not pass yet, looking from the one that was last open, and then from the start. */
function nextTask(): Task | undefined {
    const last = allTasks.findIndex((task) => task.id === stored("setting", "last task"));
    const inTurn = [...allTasks.slice(Math.max(last, 0)), ...allTasks];
    return inTurn.find((task) => task.included && progressOf(task).status !== "pass");
}

function Welcome(): JSX.Element {
    const next = nextTask();
    const isNew = stored("setting", "last task") === undefined;
    const latest = tasksThatCount(latestSheet)[0];
    const picture = site.pictures[(next ?? latest)?.scenes[0] ?? 0];
    return (
        <section class="welcome">
            <div>
                <h1>
                    {isNew ? "Write your own physics engine" : next ? "Welcome back" : "Every task passes"}
                </h1>
                <p>
                    You write the formulas, in a few lines of C each. A fixed loop calls them, and scenes show
                    your result beside a reference. There is nothing to install, and your work stays in this
                    browser.
                </p>
                <div class="actions">
                    {next && (
                        <a class="button primary" href={taskLink(next.id)}>
                            {isNew ? "Start" : "Go on"} with {next.id} {next.title} <ArrowRight />
                        </a>
                    )}
                    {latest && next && next.sheet !== latest.sheet && (
                        <a class="button" href={taskLink(latest.id)}>
                            The latest sheet: {latestSheet.number}
                        </a>
                    )}
                    <a class="button" href={documentLink("worksheets/README.md")}>
                        <BookOpen /> The opening page
                    </a>
                </div>
            </div>
            {picture && <img src={picture.url} alt="" />}
        </section>
    );
}

function SheetCard({ sheet }: { readonly sheet: Sheet }): JSX.Element {
    const tasks = tasksThatCount(sheet);
    const points = tasks.reduce((sum, task) => sum + progressOf(task).points, 0);
    const maximum = tasks.reduce((sum, task) => sum + task.points, 0);
    return (
        <section class="sheet-card">
            <div>
                <h2>
                    <span class="sheet-number">{sheet.number}</span>
                    <a href={documentLink(worksheetOf(sheet.number))}>{sheet.title}</a>
                    <ErrataLink sheet={sheet} />
                </h2>
                <Deadline sheet={sheet} />
                <ul class="tasks">
                    {tasksAndReports(sheet).map((task) => (
                        <li key={task.id}>
                            <a href={taskLink(task.id)}>
                                <ProgressMark task={task} /> <b>{task.id}</b> {task.title}
                                {"folder" in task && <span class="faint at-end">a person marks it</span>}
                            </a>
                        </li>
                    ))}
                </ul>
                <div class="score">
                    <progress value={points} max={maximum} aria-label={`Points on sheet ${sheet.number}`} />
                    <span class="faint">
                        {Number(points.toFixed(2))} of {maximum} points
                    </span>
                    <button
                        type="button"
                        aria-label={`Submit sheet ${sheet.number}`}
                        onClick={() => openDialog({ name: "submit", sheet: sheet.number })}
                    >
                        Submit
                    </button>
                </div>
            </div>
            <ul class="scenes">
                {scenesOf(sheet).map(({ number, title }) => (
                    <li key={number}>
                        <a href={sceneLink(number)}>
                            {site.pictures[number] && (
                                <img src={site.pictures[number].url} alt="" loading="lazy" />
                            )}
                            <span>
                                <b>{number}</b> {title}
                            </span>
                        </a>
                    </li>
                ))}
            </ul>
        </section>
    );
}

export function Home(): JSX.Element {
    return (
        <main class="home">
            <Welcome />
            {site.sheets.map((sheet) => (
                <SheetCard key={sheet.number} sheet={sheet} />
            ))}
            <footer class="faint">
                {worksOffline.value && (
                    <span>
                        <CloudOff /> This site now works offline too.
                    </span>
                )}
                <a href="licences.txt">Licences</a>
            </footer>
        </main>
    );
}
