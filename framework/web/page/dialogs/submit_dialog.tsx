/* Submitting a sheet: `hooke submit` packs the zip and says what it would score, and the page downloads it. */
import { Download } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { COURSE_FOLDER, type Report } from "../../course.ts";
import { taskLink } from "../../links.ts";
import { compiler, type Lab, lab } from "../lab.ts";
import { Deadline } from "../reading/sheet_notices.tsx";
import { reasonOf } from "../reason.ts";
import { readAttachments } from "../report/database.ts";
import { ReportMark } from "../report/report_mark.tsx";
import { saveAs } from "../save_as.ts";
import { allReports, allTasks, sheetNumbered } from "../site.ts";
import { type CheckResults, runChecks } from "../task/checks.ts";
import { Message } from "../task/message.tsx";
import { StatusMark } from "../task/status_mark.tsx";
import { Dialog } from "./dialog.tsx";

interface Submission {
    readonly name: string;
    readonly zip: Blob;
    readonly prediction: CheckResults;
}

/** Only `hooke submit` reads the reports' files, so it gets them just before it runs. */
async function provideAttachments({ system }: Lab, reports: readonly Report[]): Promise<void> {
    const stored = reports.length > 0 ? await readAttachments() : [];
    for (const { folder } of reports) {
        system.files.remove(`${COURSE_FOLDER}/${folder}`);
        for (const [path, contents] of [...stored].filter(([each]) => each.startsWith(`${folder}/`))) {
            system.files.write(`${COURSE_FOLDER}/${path}`, new Uint8Array(await contents.arrayBuffer()));
        }
    }
}

async function pack(openLab: Lab, sheet: number, stop: AbortSignal): Promise<Submission> {
    const name = `hooke-sheet${sheet}.zip`;
    const path = `/tmp/${name}`;
    openLab.system.files.makeFolder("/tmp");
    await provideAttachments(openLab, sheetNumbered(sheet).reports);
    const prediction = await runChecks(openLab, ["submit", String(sheet), "--out", path], stop);
    const zip = new Blob([openLab.system.files.read(path) ?? ""], { type: "application/zip" });
    return { name, zip, prediction };
}

function PackedReport({
    id,
    files,
}: {
    readonly id: string;
    readonly files: readonly string[];
}): JSX.Element | null {
    const report = allReports.find((each) => each.id === id);
    return report === undefined ? null : (
        <section class="packed-report">
            <p>
                <a href={taskLink(id)}>
                    {id} {report.title}
                </a>
                <ReportMark report={report} withWords />
            </p>
            <p class={files.length > 0 ? "faint" : "warning"}>
                A person marks this report, out of {report.points}.{" "}
                {files.length > 0
                    ? `The zip has ${files.join(", ")}.`
                    : "The zip has no files for it. Attach them, and submit again."}
            </p>
        </section>
    );
}

function Prediction({ name, zip, prediction }: Submission): JSX.Element {
    const score = (points: number, maximum: number): string => `${Number(points.toFixed(2))} of ${maximum}`;
    return (
        <>
            <table class="prediction">
                <tbody>
                    {prediction.tasks.map(({ id, status, points, max_points }) => (
                        <tr key={id}>
                            <th scope="row">
                                <a href={taskLink(id)}>
                                    {id} {allTasks.find((task) => task.id === id)?.title}
                                </a>
                            </th>
                            <td>
                                <StatusMark status={status} withWords />
                            </td>
                            <td>{score(points, max_points)}</td>
                        </tr>
                    ))}
                </tbody>
                <tfoot>
                    <tr>
                        <th scope="row" colSpan={2}>
                            It would score
                        </th>
                        <td>{score(prediction.points, prediction.max_points)} points</td>
                    </tr>
                </tfoot>
            </table>
            {prediction.reports?.map(({ id, files }) => (
                <PackedReport key={id} id={id} files={files} />
            ))}
            {prediction.notes?.map((note) => (
                <p key={note} class="warning">
                    {note}
                </p>
            ))}
            <p>
                <strong>This page sends nothing to your instructor.</strong> Upload {name} from your downloads
                to where your course collects work. Grading runs the same checks on other cases.
            </p>
            <button type="button" onClick={() => saveAs(name, zip)}>
                <Download /> Download it again
            </button>
        </>
    );
}

export function SubmitDialog({ sheet }: { readonly sheet: number }): JSX.Element {
    const [outcome, setOutcome] = useState<Submission | string | undefined>(undefined);
    const openLab = lab.value;

    useEffect(() => {
        const stopper = new AbortController();
        if (openLab !== undefined) {
            pack(openLab, sheet, stopper.signal).then(
                (submission) => {
                    saveAs(submission.name, submission.zip);
                    setOutcome(submission);
                },
                (error: unknown) => setOutcome(reasonOf(error)),
            );
        }
        return () => stopper.abort();
    }, [openLab, sheet]);

    return (
        <Dialog title={`Submit sheet ${sheet}`}>
            <div class="contents" aria-live="polite">
                <Deadline sheet={sheetNumbered(sheet)} />
                {outcome === undefined && (
                    <p class="waiting">
                        <span class="spinner" />
                        {compiler.state.value.kind === "ready"
                            ? "Packing your files and checking them"
                            : "Waiting for the compiler. In a hurry? The zip from “My work” can be handed in too."}
                    </p>
                )}
                {typeof outcome === "string" && <Message text={`The zip could not be made:\n${outcome}`} />}
                {typeof outcome === "object" && <Prediction {...outcome} />}
            </div>
        </Dialog>
    );
}
