/* The screen of a report: the worksheet, and the files that the student has attached. */
import { Download, Paperclip, Trash2 } from "lucide-preact";
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Report } from "../../course.ts";
import { Document } from "../reading/document.tsx";
import { ErrataLink } from "../reading/sheet_notices.tsx";
import { reasonOf } from "../reason.ts";
import { anchorOfTask } from "../route.ts";
import { saveAs } from "../save_as.ts";
import { fileName, sheetNumbered, worksheetOf } from "../site.ts";
import { Split } from "../split.tsx";
import { changeAttachments, changesToAttach, filesOf, sizeInWords } from "./attachments.ts";
import type { Changes } from "./database.ts";
import { ReportMark } from "./report_mark.tsx";

interface Outcome {
    readonly tone: "good" | "bad";
    readonly text: string;
    /** Only if a file was removed or replaced. */
    readonly undo?: Changes;
}

async function outcomeOf(changing: Changes | Promise<Changes>): Promise<Outcome> {
    try {
        const changes = await changing;
        const undo = await changeAttachments(changes);
        const sentences = [...changes].map(([path, contents]) => {
            const verb = contents === undefined ? "Removed" : undo.get(path) ? "Replaced" : "Attached";
            return `${verb} ${fileName(path)}.`;
        });
        const losesFile = [...undo.values()].some(Boolean);
        return { tone: "good", text: sentences.join(" "), undo: losesFile ? undo : undefined };
    } catch (error) {
        return { tone: "bad", text: `${reasonOf(error)} Nothing was changed.` };
    }
}

interface FileProps {
    readonly name: string;
    readonly contents: Blob;
    readonly onRemove: () => void;
}

function FileEntry({ name, contents, onRemove }: FileProps): JSX.Element {
    return (
        <li>
            <span class="name">{name}</span>
            <span class="faint">{sizeInWords(contents.size)}</span>
            <button
                type="button"
                class="icon"
                title="Download"
                aria-label={`Download ${name}`}
                onClick={() => saveAs(fileName(name), contents)}
            >
                <Download />
            </button>
            <button
                type="button"
                class="icon"
                title="Remove"
                aria-label={`Remove ${name}`}
                onClick={onRemove}
            >
                <Trash2 />
            </button>
        </li>
    );
}

function FilesPane({ report }: { readonly report: Report }): JSX.Element {
    const chooser = useRef<HTMLInputElement>(null);
    const [outcome, setOutcome] = useState<Outcome | undefined>(undefined);
    const undo = outcome?.undo;
    const change = (changes: Changes | Promise<Changes>): void => void outcomeOf(changes).then(setOutcome);

    function attach(chosen: FileList | null | undefined): void {
        if (chosen?.length) {
            change(changesToAttach(report, [...chosen]));
        }
    }

    function onChoose(input: HTMLInputElement): void {
        attach(input.files);
        input.value = "";
    }

    function onDrop(event: DragEvent): void {
        event.preventDefault();
        attach(event.dataTransfer?.files);
    }

    return (
        <section
            class="pane report"
            aria-label="Report"
            onDragOver={(event) => event.preventDefault()}
            onDrop={onDrop}
        >
            <header>
                <h2>
                    <ReportMark report={report} withWords />
                </h2>
            </header>
            <div class="contents">
                <h1>
                    {report.id} {report.title}
                </h1>
                <p>
                    A person marks this report, out of {report.points}. Write it in any program that you like,
                    and attach the files here. <strong>Submit</strong> then packs them with your code.
                </p>
                <div class="drop-zone">
                    <button type="button" class="primary" onClick={() => chooser.current?.click()}>
                        <Paperclip /> Attach files
                    </button>
                    <span class="faint">
                        or drop them here. They may be of any type, up to {report.maxMegabytes} MB in all.
                    </span>
                    <input
                        ref={chooser}
                        type="file"
                        multiple
                        hidden
                        onChange={(event) => onChoose(event.currentTarget)}
                    />
                </div>
                <ul class="attachments">
                    {filesOf(report).map(([name, contents]) => (
                        <FileEntry
                            key={name}
                            name={name}
                            contents={contents}
                            onRemove={() => change(new Map([[`${report.folder}/${name}`, undefined]]))}
                        />
                    ))}
                </ul>
                <div class="outcome">
                    <p role="status" class={outcome?.tone}>
                        {outcome?.text}
                    </p>
                    {undo && (
                        <button type="button" onClick={() => change(undo)}>
                            Undo
                        </button>
                    )}
                </div>
                <p class="faint">
                    The page keeps a copy of each file in this browser. If you change one, attach it again.
                </p>
            </div>
        </section>
    );
}

export function ReportScreen({ report }: { readonly report: Report }): JSX.Element {
    return (
        <main class="workspace">
            <Split name="report" direction="row" usual={0.55}>
                <section class="pane worksheet" aria-label="Worksheet">
                    <header>
                        <h2>Sheet {report.sheet}</h2>
                        <ErrataLink sheet={sheetNumbered(report.sheet)} />
                    </header>
                    <Document
                        path={worksheetOf(report.sheet)}
                        anchor={anchorOfTask(report.id)}
                        otherAnchor={fileName(report.folder).toLowerCase()}
                    />
                </section>
                <FilesPane key={report.id} report={report} />
            </Split>
        </main>
    );
}
