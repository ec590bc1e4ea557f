/* Whether a report has any files, as a symbol and in words. It is the counterpart of a task's StatusMark. */
import { FileCheck, FileText } from "lucide-preact";
import type { JSX } from "preact";
import type { Report } from "../../course.ts";
import { filesOf } from "./attachments.ts";

interface Props {
    readonly report: Report;
    /** The words are otherwise only for screen readers. */
    readonly withWords?: boolean;
}

export function ReportMark({ report, withWords }: Props): JSX.Element {
    const count = filesOf(report).length;
    const words = count === 0 ? "No files attached" : `${count} ${count === 1 ? "file" : "files"} attached`;
    return (
        <span class={`status-mark ${count > 0 ? "good" : "neutral"}`} title={withWords ? undefined : words}>
            {count > 0 ? <FileCheck /> : <FileText />}
            <span class={withWords ? "" : "unseen"}>{words}</span>
        </span>
    );
}
