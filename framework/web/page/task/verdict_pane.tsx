/* The pane below the editor: the task's verdict, its hints, and what to do next. */
import { ArrowRight, Lightbulb } from "lucide-preact";
import type { JSX } from "preact";
import type { Task } from "../../course.ts";
import { taskLink } from "../../links.ts";
import { openDialog } from "../dialogs/dialog.tsx";
import { compiler } from "../lab.ts";
import { filesOf } from "../report/attachments.ts";
import { sheetNumbered, tasksThatCount } from "../site.ts";
import { editedText } from "../work.ts";
import { type Check, checks, progressOf } from "./checks.ts";
import { Hints, hintsOpenFor, openHints } from "./hints.tsx";
import { Message } from "./message.tsx";
import { StatusMark } from "./status_mark.tsx";
import { VerdictReport } from "./verdict_report.tsx";

function Headline({ task, check }: { readonly task: Task; readonly check: Check | undefined }): JSX.Element {
    if (check?.running) {
        return (
            <span class="status-mark neutral">
                <span class="spinner" />
                {compiler.state.value.kind === "ready" ? "Checking" : "Waiting for the compiler"}
            </span>
        );
    }
    if (check?.verdict === undefined) {
        return <StatusMark status={editedText(task.file) === undefined ? "todo" : "edited"} withWords />;
    }
    const isOutOfDate = progressOf(task).status === "edited";
    return (
        <>
            <StatusMark status={check.verdict.status} withWords />
            <span class="faint">
                {Number(check.verdict.points.toFixed(2))} of {check.verdict.max_points} points
                {isOutOfDate && ", before your last edit"}
            </span>
            {check.searching && <span class="spinner" role="img" aria-label="Looking for the line" />}
        </>
    );
}

function NextStep({ task }: { readonly task: Task }): JSX.Element {
    const open = tasksThatCount(sheetNumbered(task.sheet)).filter(
        (each) => each !== task && progressOf(each).status !== "pass",
    );
    const next =
        open.find((each) => each.id.localeCompare(task.id, "en", { numeric: true }) > 0) ??
        open[0] ??
        sheetNumbered(task.sheet).reports.find((report) => filesOf(report).length === 0);
    return (
        <div class="next-step">
            <p>
                {next
                    ? "Every case passes. Watch it work in the scene, and then go on."
                    : `That completes sheet ${task.sheet}. Well done!`}
            </p>
            {next ? (
                <a class="button" href={taskLink(next.id)}>
                    {next.id} {next.title} <ArrowRight />
                </a>
            ) : (
                <button type="button" onClick={() => openDialog({ name: "submit", sheet: task.sheet })}>
                    Submit it <ArrowRight />
                </button>
            )}
        </div>
    );
}

function Details({ task, check }: { readonly task: Task; readonly check: Check | undefined }): JSX.Element {
    const verdict = check?.verdict;
    if (check?.problem !== undefined) {
        return (
            <Message text={`The check could not be done, through no fault of your code:\n${check.problem}`} />
        );
    }
    return (
        <>
            {verdict?.status === "pass" && <NextStep task={task} />}
            {verdict && <VerdictReport verdict={verdict} />}
            {(verdict === undefined ? !check?.running : verdict.status === "todo") && (
                <p class="faint">
                    Replace <code>HK_TODO();</code> and any stand-in line after it with your code. Then press{" "}
                    <strong>Save and check</strong>, which also runs the scene again.
                </p>
            )}
        </>
    );
}

export function VerdictPane({ task }: { readonly task: Task }): JSX.Element {
    const check = checks.value[task.id];
    const showsHints = hintsOpenFor.value === task.id;
    function toggleHints(): void {
        if (showsHints) {
            hintsOpenFor.value = undefined;
        } else {
            openHints(task);
        }
    }
    return (
        <section class="pane verdict" aria-label="Verdict">
            <header>
                <h2 aria-live="polite">
                    <Headline task={task} check={check} />
                </h2>
                {task.hints.length > 0 && (
                    <button type="button" aria-pressed={showsHints} onClick={toggleHints}>
                        <Lightbulb /> Hint
                    </button>
                )}
            </header>
            {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it must be possible to scroll it by keyboard */}
            <div class="contents" tabIndex={0} aria-busy={check?.running !== undefined}>
                {showsHints && <Hints task={task} />}
                <Details task={task} check={check} />
            </div>
        </section>
    );
}
