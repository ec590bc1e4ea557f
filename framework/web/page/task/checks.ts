/* Checking tasks, and remembering how far the student has come with each. */
import { signal } from "@preact/signals";
import type { Task } from "../../course.ts";
import { inviteGarbageCollection } from "../../garbage.ts";
import { runCommand } from "../../system/program.ts";
import type { Lab } from "../lab.ts";
import { reasonOf } from "../reason.ts";
import { store, stored } from "../storage.ts";
import { editedText } from "../work.ts";

/* These types are those of `hooke check --json`. */
export type Status = "pass" | "todo" | "fail" | "error";

export interface FunctionVerdict {
    readonly name: string;
    readonly status: Status;
    readonly points: number;
    readonly mistake: string | null;
    readonly mistakes: readonly string[];
    /** The likeliest comes first. */
    readonly lines: readonly number[];
    readonly reason?: string;
    readonly clues?: string;
    readonly given?: string;
    readonly expected?: string;
    readonly got?: string;
    readonly printed?: string;
    readonly explanation?: string;
    readonly nudge?: string;
    readonly working?: string;
    readonly slip?: string;
    readonly repair?: string;
}

export interface Verdict {
    readonly id: string;
    readonly status: Status;
    readonly points: number;
    readonly max_points: number;
    readonly message: string;
    readonly warnings: string;
    readonly functions: readonly FunctionVerdict[];
}

export interface CheckResults {
    readonly points: number;
    readonly max_points: number;
    readonly tasks: readonly Verdict[];
    readonly scenes: readonly { readonly number: number; readonly status: string }[];
    readonly reports?: readonly { readonly id: string; readonly files: readonly string[] }[];
    /** Only from `hooke submit`: what grading will do differently. */
    readonly notes?: readonly string[];
}

const CANNOT_WORK = 2;

/** Runs a command with --json on the files as they are in the editor. It throws if `hooke` cannot do its work. */
export function runChecks(lab: Lab, args: readonly string[], stop?: AbortSignal): Promise<CheckResults> {
    lab.applyEdits();
    return runOnSavedFiles(lab, args, stop);
}

async function runOnSavedFiles(lab: Lab, args: readonly string[], stop?: AbortSignal): Promise<CheckResults> {
    const { status, output, errors } = await runCommand(lab.system, [...args, "--json"], stop);
    inviteGarbageCollection();
    if (status === CANNOT_WORK) {
        throw new Error(errors.replace(/^hooke: /, ""));
    }
    return JSON.parse(output) as CheckResults;
}

export interface Check {
    /** The text that was checked. */
    readonly text: string;
    /** The last verdict stays while the next check is running. */
    readonly verdict?: Verdict;
    readonly running?: AbortController;
    /** The search for the faulty line, which follows the verdict. */
    readonly searching?: AbortController;
    /** Why there is no verdict, if that is not the fault of the student's code. */
    readonly problem?: string;
}

export const checks = signal<Readonly<Record<string, Check>>>({});

function setCheck(task: Task, check: Check): void {
    checks.value = { ...checks.peek(), [task.id]: check };
}

/** The second check finds the compiled code in the cache. If it fails, the verdict just stays as it is. */
async function searchForLines(lab: Lab, task: Task, check: Check): Promise<void> {
    const searching = new AbortController();
    setCheck(task, { ...check, searching });
    const args = ["check", task.id];
    const results = await runOnSavedFiles(lab, args, searching.signal).catch(() => undefined);
    if (!searching.signal.aborted) {
        setCheck(task, { ...check, verdict: results?.tasks[0] ?? check.verdict });
    }
}

/** A check of the same task that is still running is cancelled, and so is every search. */
export async function checkTask(lab: Lab, task: Task): Promise<void> {
    const text = lab.currentText(task.file);
    const running = new AbortController();
    const last = checks.peek()[task.id];
    last?.running?.abort();
    for (const [id, check] of Object.entries(checks.peek())) {
        check.searching?.abort();
        checks.value = { ...checks.peek(), [id]: { ...check, searching: undefined } };
    }
    setCheck(task, { text, verdict: last?.verdict, running });
    try {
        const [verdict] = (await runChecks(lab, ["check", task.id, "--no-search"], running.signal)).tasks;
        setCheck(task, { text, verdict });
        store(
            "progress",
            task.id,
            JSON.stringify({ status: verdict?.status, points: verdict?.points, text }),
        );
        if (verdict?.functions.some(({ given }) => given !== undefined)) {
            void searchForLines(lab, task, { text, verdict });
        }
    } catch (error) {
        if (!running.signal.aborted) {
            setCheck(task, { text, problem: reasonOf(error) });
        }
    }
}

export interface Progress {
    /** "edited" if the file has changed since it was last checked. */
    readonly status: Status | "edited";
    readonly points: number;
}

export function progressOf(task: Task): Progress {
    const text = editedText(task.file);
    const last = JSON.parse(stored("progress", task.id) ?? "{}") as Progress & { text?: string };
    if (text === undefined) {
        return { status: "todo", points: 0 };
    }
    return last.text === text ? last : { status: "edited", points: 0 };
}
