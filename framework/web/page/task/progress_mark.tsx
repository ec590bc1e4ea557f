/* How far the student has come with a task or a report, as the symbol in a list of them. */
import type { JSX } from "preact";
import type { Report, Task } from "../../course.ts";
import { ReportMark } from "../report/report_mark.tsx";
import { progressOf } from "./checks.ts";
import { StatusMark } from "./status_mark.tsx";

export function ProgressMark({ task }: { readonly task: Task | Report }): JSX.Element {
    return "folder" in task ? <ReportMark report={task} /> : <StatusMark status={progressOf(task).status} />;
}
