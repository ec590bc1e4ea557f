/* The editor with its bar: the choice of file, Reset, and Save. */
import { FilePlus, History, Play, RotateCcw, Trash2 } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { OWN_SCENE_FILE, type Scene, type Task } from "../../course.ts";
import { openDialog } from "../dialogs/dialog.tsx";
import type { Lab } from "../lab.ts";
import { report } from "../scene/report.ts";
import { allTasks, fileName, ownScene, site } from "../site.ts";
import { checks, checkTask } from "../task/checks.ts";
import { earlierVersions, editedFiles, editedText, replaceText } from "../work.ts";
import { marksOfFindings } from "./diagnostics.ts";
import { Editor } from "./editor.tsx";
import { headersSeenBy } from "./headers.ts";

const IS_MAC = navigator.platform.startsWith("Mac");

/** What Save does. Edits are stored as they are typed, but only this hands them to `hooke`. */
export function saveAndRun(lab: Lab, task: Task | undefined): void {
    // This asks the browser not to clear the storage when its disk runs low. It may refuse.
    void navigator.storage?.persist?.().catch(() => {});
    if (task === undefined) {
        lab.applyEdits();
    } else {
        void checkTask(lab, task);
    }
}

/** The student's own headers. */
function helperFiles(task: Task | undefined): string[] {
    const isHelper = (file: string): boolean =>
        file.startsWith(`assignments/sheet${task?.sheet}/`) && !allTasks.some((each) => each.file === file);
    return [...editedFiles().keys()].filter(isHelper);
}

/** The files that are there to be read, with their labels. */
function filesToRead(lab: Lab, task: Task | undefined): [string, string][] {
    const header = (name: string, about: string): [string, string] => [
        `framework/include/hooke/${name}`,
        `${name}: ${about}`,
    ];
    if (task === undefined) {
        const examples = site.scenes
            .filter((scene) => scene !== ownScene)
            .map(({ file, number, title }): [string, string] => [file, `Scene ${number}: ${title}`]);
        return [
            header("body.h", "bodies"),
            header("constraint.h", "springs, ropes and rods"),
            header("joints.h", "joints (sheet 10)"),
            header("shapes.h", "more shapes (sheet 11)"),
            header("soft_bodies.h", "soft bodies (sheet 12)"),
            header("scene.h", "scenes"),
            ...examples,
        ];
    }
    const files = headersSeenBy(lab, task.file).map((path): [string, string] => {
        const sheet = /\/sheet(\d+)\//.exec(path)?.[1];
        const hooks = sheet === undefined ? "the hooks of sheets 1 to 8" : `the hooks of sheet ${sheet}`;
        return [path, `${fileName(path)}: ${path.endsWith("types.h") ? "the structs" : hooks}`];
    });
    const solution = task.file.replace("assignments/", "solutions/");
    return lab.originalText(solution) === undefined
        ? files
        : [...files, [solution, "The course's answer (a spoiler)"]];
}

function useMarks(task: Task | undefined, file: string): { readonly messages: string } {
    const verdict = task && checks.value[task.id]?.verdict;
    const sceneMessages = file.startsWith("scenes/")
        ? `${report.value.failure}\n${report.value.warnings}`
        : "";
    return useMemo(() => {
        const reasons = verdict?.functions.map(({ reason }) => reason) ?? [];
        const findings = verdict?.functions.flatMap((part) => marksOfFindings(task?.file ?? "", part)) ?? [];
        return { messages: [...reasons, ...findings, verdict?.warnings, sceneMessages].join("\n") };
    }, [task, verdict, sceneMessages]);
}

function useSaveKey(save: () => void): void {
    useEffect(() => {
        function onKeyDown(event: KeyboardEvent): void {
            if (
                (event.ctrlKey || event.metaKey) &&
                (event.key.toLowerCase() === "s" || (event.code === "KeyS" && !/^[a-z]$/i.test(event.key)))
            ) {
                event.preventDefault();
                save();
            }
        }
        addEventListener("keydown", onKeyDown);
        return () => removeEventListener("keydown", onKeyDown);
    });
}

function ResetButton({
    file,
    onChange,
}: {
    readonly file: string;
    readonly onChange: () => void;
}): JSX.Element | null {
    const [beforeReset, setBeforeReset] = useState<string | undefined>(undefined);
    const text = editedText(file);
    function resetOrUndo(): void {
        replaceText(file, text === undefined ? beforeReset : undefined, "before it was reset");
        setBeforeReset(text);
        onChange();
    }
    return text === undefined && beforeReset === undefined ? null : (
        <button type="button" class="quiet" onClick={resetOrUndo}>
            <RotateCcw /> {text === undefined ? "Undo reset" : "Reset"}
        </button>
    );
}

interface Props {
    readonly lab: Lab;
    /** Missing for the student's own scene. */
    readonly task: Task | undefined;
    readonly scene: Scene | undefined;
}

export function EditorPane({ lab, task, scene }: Props): JSX.Element {
    const ownFile = task?.file ?? OWN_SCENE_FILE;
    // Some of the worksheets' experiments change a scene.
    const editable = [...new Set([ownFile, ...helperFiles(task), scene?.file ?? ownFile])];
    const readable = filesToRead(lab, task);
    const [chosen, setChosen] = useState(ownFile);
    const file = [...editable, ...readable.map(([path]) => path)].includes(chosen) ? chosen : ownFile;
    const save = (): void => saveAndRun(lab, task);
    useSaveKey(save);

    function removeHelper(): void {
        replaceText(file, undefined, "before it was removed");
        save();
    }

    return (
        <section class="pane" aria-label="Editor">
            <header>
                <select
                    class="file-choice"
                    aria-label="File"
                    value={file}
                    onChange={(event) => setChosen(event.currentTarget.value)}
                >
                    {editable.map((path) => (
                        <option key={path} value={path}>
                            {fileName(path)}
                        </option>
                    ))}
                    <optgroup label="To read">
                        {readable.map(([path, label]) => (
                            <option key={path} value={path}>
                                {label}
                            </option>
                        ))}
                    </optgroup>
                </select>
                {task && (
                    <button
                        type="button"
                        class="icon"
                        title="Add a header"
                        aria-label="Add a header"
                        onClick={() => openDialog({ name: "header", sheet: task.sheet, onAdded: setChosen })}
                    >
                        <FilePlus />
                    </button>
                )}
                {helperFiles(task).includes(file) && (
                    <button
                        type="button"
                        class="icon"
                        title="Remove this file. “My work” can restore it."
                        aria-label="Remove this file"
                        onClick={removeHelper}
                    >
                        <Trash2 />
                    </button>
                )}
                {earlierVersions().some((version) => version.file === file) && (
                    <button
                        type="button"
                        class="icon"
                        title="Earlier versions"
                        aria-label="Earlier versions"
                        onClick={() => openDialog({ name: "work" })}
                    >
                        <History />
                    </button>
                )}
                {editable.includes(file) && lab.originalText(file) !== undefined && (
                    <ResetButton key={file} file={file} onChange={save} />
                )}
                {editable.includes(file) ? (
                    <button type="button" class="primary" onClick={save}>
                        <Play /> {task ? "Save and check" : "Save and run"}{" "}
                        <kbd>{IS_MAC ? "⌘S" : "Ctrl+S"}</kbd>
                    </button>
                ) : (
                    <button type="button" onClick={() => setChosen(ownFile)}>
                        Back to {fileName(ownFile)}
                    </button>
                )}
            </header>
            <Editor lab={lab} file={file} isEditable={editable.includes(file)} marks={useMarks(task, file)} />
        </section>
    );
}
