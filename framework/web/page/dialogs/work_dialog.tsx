/* Taking the work out of the browser, bringing it back in, and going back to an earlier version of a file. */
import { Download, FolderOpen } from "lucide-preact";
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { type Lab, lab } from "../lab.ts";
import { reasonOf } from "../reason.ts";
import { changeAttachments, changesToAdd } from "../report/attachments.ts";
import { attachments, readAttachments } from "../report/database.ts";
import { saveAs } from "../save_as.ts";
import { allTasks, fileName } from "../site.ts";
import { checkTask } from "../task/checks.ts";
import { earlierVersions, editedFiles, replaceText, type Version } from "../work.ts";
import { Dialog } from "./dialog.tsx";

export async function downloadAllWork(): Promise<void> {
    const { zipOf } = await import("../archive.ts");
    saveAs("hooke-work.zip", await zipOf(editedFiles(), await readAttachments()));
}

/** Replaces the files, and brings their verdicts up to date. */
function takeFiles(openLab: Lab, files: ReadonlyMap<string, string>, occasion: string): void {
    for (const [file, text] of files) {
        replaceText(file, text === openLab.originalText(file) ? undefined : text, occasion);
    }
    openLab.applyEdits();
    void allTasks
        .filter((task) => files.has(task.file))
        .reduce((earlier, task) => earlier.then(() => checkTask(openLab, task)), Promise.resolve());
}

/** The page's stubs differ from a native copy's in their opening comments. */
function codeOf(source: string | undefined): string | undefined {
    return source?.replace(/^\/\*.*?\*\//s, "");
}

/** Returns what to tell the student. */
async function loadWork(openLab: Lab, chosen: readonly File[]): Promise<string> {
    const { readWork } = await import("../archive.ts");
    const { files, reportFiles, leftOut } = await readWork(openLab.system, chosen);
    const attached = await changesToAdd(reportFiles);
    if (attached.size > 0) {
        await changeAttachments(attached);
    }
    // A zip holds the stubs of the tasks that were not started. They must not replace work that was done since.
    const isStub = (file: string, text: string): boolean =>
        codeOf(text) === codeOf(openLab.originalText(file));
    const changed = new Map(
        [...files].filter(([file, text]) => !isStub(file, text) && text !== openLab.currentText(file)),
    );
    takeFiles(openLab, changed, "before a zip was loaded");
    const names = [...changed.keys(), ...attached.keys()].map(fileName);
    const loaded = names.length > 0 ? `Loaded ${names.join(", ")}.` : "There was nothing new to load.";
    return leftOut.length > 0 ? `${loaded} This site has no place for ${leftOut.join(", ")}.` : loaded;
}

function VersionEntry({
    version,
    onRestore,
}: {
    readonly version: Version;
    readonly onRestore: () => void;
}): JSX.Element {
    const time = version.time.toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
    return (
        <li>
            <details>
                <summary>
                    <code>{fileName(version.file)}</code> {version.occasion} <span class="faint">{time}</span>
                </summary>
                <pre>{version.text}</pre>
            </details>
            <button type="button" onClick={onRestore}>
                Restore
            </button>
        </li>
    );
}

export function WorkDialog(): JSX.Element {
    const chooser = useRef<HTMLInputElement>(null);
    const [outcome, setOutcome] = useState({ tone: "", text: "" });
    const openLab = lab.value;
    const versions = earlierVersions();

    async function onChoose(input: HTMLInputElement): Promise<void> {
        const chosen = [...(input.files ?? [])];
        input.value = "";
        if (openLab !== undefined && chosen.length > 0) {
            await loadWork(openLab, chosen).then(
                (text) => setOutcome({ tone: "good", text }),
                (error: unknown) =>
                    setOutcome({ tone: "bad", text: `${reasonOf(error)} Nothing was changed.` }),
            );
        }
    }

    function restore({ file, text }: Version): void {
        if (openLab !== undefined) {
            takeFiles(openLab, new Map([[file, text]]), "before a version was restored");
            setOutcome({ tone: "good", text: `Restored ${fileName(file)}.` });
        }
    }

    return (
        <Dialog title="My work">
            <div class="contents">
                <p>
                    Every edit is saved in this browser as you type, and nowhere else. Clearing the browser's
                    data deletes it, and Safari does so after a week without a visit. So download a copy now
                    and then.
                </p>
                <div class="actions">
                    <button
                        type="button"
                        class="primary"
                        disabled={editedFiles().size + attachments.value.size === 0}
                        onClick={downloadAllWork}
                    >
                        <Download /> Download all my work
                    </button>
                    <button
                        type="button"
                        disabled={openLab === undefined}
                        onClick={() => chooser.current?.click()}
                    >
                        <FolderOpen /> Load a zip or C files
                    </button>
                    <input
                        ref={chooser}
                        type="file"
                        accept=".zip,.c"
                        multiple
                        hidden
                        onChange={(event) => onChoose(event.currentTarget)}
                    />
                </div>
                <p role="status" class={outcome.tone}>
                    {outcome.text}
                </p>
                <h3>Earlier versions</h3>
                {versions.length === 0 && (
                    <p class="faint">
                        When you reset a file or load another in its place, the old one is kept here.
                    </p>
                )}
                <ul class="versions">
                    {versions.map((version) => (
                        <VersionEntry
                            key={`${version.file} ${version.time.getTime()}`}
                            version={version}
                            onRestore={() => restore(version)}
                        />
                    ))}
                </ul>
            </div>
        </Dialog>
    );
}
