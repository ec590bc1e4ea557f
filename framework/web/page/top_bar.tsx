/* The bar at the top of every screen: the way home, the sheet's tasks, and what concerns all of the work. */
import { Boxes, CircleQuestionMark, FolderOpen, Upload } from "lucide-preact";
import type { JSX } from "preact";
import type { Report, Task } from "../course.ts";
import { HOME_LINK, sceneLink, taskLink } from "../links.ts";
import { openDialog } from "./dialogs/dialog.tsx";
import { route, taskOf } from "./route.ts";
import { latestSheet, ownScene, sheetNumbered, site, tasksAndReports } from "./site.ts";
import { ProgressMark } from "./task/progress_mark.tsx";

const ICON = document.querySelector<HTMLLinkElement>("link[rel=icon]")?.href;

function TaskTabs({ current }: { readonly current: Task | Report }): JSX.Element {
    return (
        <nav aria-label="Tasks">
            {tasksAndReports(sheetNumbered(current.sheet)).map((task) => (
                <a
                    key={task.id}
                    href={taskLink(task.id)}
                    title={task.title}
                    aria-current={task === current ? "page" : undefined}
                >
                    <ProgressMark task={task} /> <b>{task.id}</b> <span class="title">{task.title}</span>
                </a>
            ))}
        </nav>
    );
}

export function TopBar(): JSX.Element {
    const task = taskOf(route.value);
    const sheet = task?.sheet ?? latestSheet.number;
    return (
        <header class="top-bar">
            <a class="brand" href={HOME_LINK} title="The course at a glance">
                <img src={ICON} alt="" /> Hooke
            </a>
            {task ? <TaskTabs current={task} /> : <span class="title faint">{site.title}</span>}
            <div class="actions">
                {ownScene && (
                    <a class="button quiet" href={sceneLink(ownScene.number)}>
                        <Boxes /> <span>My scene</span>
                    </a>
                )}
                <button type="button" class="quiet" onClick={() => openDialog({ name: "work" })}>
                    <FolderOpen /> <span>My work</span>
                </button>
                <button type="button" class="quiet" onClick={() => openDialog({ name: "help" })}>
                    <CircleQuestionMark /> <span>Help</span>
                </button>
                <button type="button" onClick={() => openDialog({ name: "submit", sheet })}>
                    <Upload /> Submit sheet {sheet}
                </button>
            </div>
        </header>
    );
}
