/* Attaching files to a report, within the rules that `hooke submit` has for its folder. */
import type { Report } from "../../course.ts";
import { allReports } from "../site.ts";
import {
    type Attachments,
    attachments,
    type Changes,
    readAttachments,
    writeAttachments,
} from "./database.ts";

const MEGABYTE = 1 << 20;

/** Grading skips files and folders with these names; see framework/host/submission/file_names.c. */
const SKIPPED = /(^|\/)(\.[^/]*|__MACOSX|Thumbs\.db|desktop\.ini|build|PUT-YOUR-FILES-HERE\.txt)(\/|$)/;

export function isSkipped(name: string): boolean {
    return SKIPPED.test(name);
}

export function sizeInWords(bytes: number): string {
    return bytes >= MEGABYTE ? `${(bytes / MEGABYTE).toFixed(1)} MB` : `${Math.ceil(bytes / 1024)} kB`;
}

/** The report's files, by their names within its folder. */
export function filesOf(
    report: Report,
    all: Attachments = attachments.value,
): [name: string, contents: Blob][] {
    return [...all]
        .filter(([path]) => path.startsWith(`${report.folder}/`))
        .map(([path, contents]) => [path.slice(report.folder.length + 1), contents]);
}

/** Throws an error if files of these sizes would be too much for the report. */
export function checkLimits(report: Report, sizes: readonly number[]): void {
    const bytes = sizes.reduce((sum, size) => sum + size, 0);
    if (bytes > report.maxMegabytes * MEGABYTE) {
        throw new Error(
            `Report ${report.id} would have ${sizeInWords(bytes)}, and may have up to ${report.maxMegabytes} MB. Leave some files out, or make them smaller.`,
        );
    }
    if (sizes.length > report.maxFiles) {
        throw new Error(
            `Report ${report.id} would have ${sizes.length} files, and may have up to ${report.maxFiles}. Put some into a zip.`,
        );
    }
}

/** Makes all of the changes or throws an error. Returns the changes that undo them. */
export async function changeAttachments(changes: Changes): Promise<Changes> {
    const before = await readAttachments();
    const after = [...new Map([...before, ...changes])].filter(
        (entry): entry is [string, Blob] => !!entry[1],
    );
    for (const report of allReports) {
        checkLimits(
            report,
            filesOf(report, new Map(after)).map(([, contents]) => contents.size),
        );
    }
    const undo = new Map<string, Blob | undefined>();
    for (const path of changes.keys()) {
        const old = before.get(path);
        undo.set(path, old && (await copyOf(old)));
    }
    await writeAttachments(changes).catch(() => {
        throw new Error(
            "This browser's storage is full or switched off. Upload your report's files beside the zip instead.",
        );
    });
    // This asks the browser not to clear the storage when its disk runs low. It may refuse.
    void navigator.storage?.persist?.().catch(() => {});
    return undo;
}

/** A blob may only point to a file, which can change or vanish. The copy is in memory. */
async function copyOf(contents: Blob): Promise<Blob> {
    return new Blob([await contents.arrayBuffer()]);
}

/** The changes that attach these files from the student's computer. */
export async function changesToAttach(report: Report, chosen: readonly File[]): Promise<Changes> {
    checkLimits(
        report,
        chosen.map(({ size }) => size),
    );
    const changes = new Map<string, Blob>();
    for (const file of chosen) {
        if (isSkipped(file.name)) {
            throw new Error(`Grading skips a file with the name ${file.name}. Give it another.`);
        }
        const contents = await copyOf(file).catch(() => undefined);
        if (!contents?.size) {
            throw new Error(
                `${file.name} is empty, or is a folder. Choose files that have something in them.`,
            );
        }
        changes.set(`${report.folder}/${file.name}`, contents);
    }
    return changes;
}

async function isSame(one: Blob | undefined, other: Blob): Promise<boolean> {
    return (
        one?.size === other.size && indexedDB.cmp(await one.arrayBuffer(), await other.arrayBuffer()) === 0
    );
}

/** The changes that add these files without replacing any. If a name is taken, the new file gets a number. */
export async function changesToAdd(files: Attachments): Promise<Changes> {
    const present = new Map(await readAttachments());
    const changes = new Map<string, Blob>();
    for (const [wanted, contents] of files) {
        let path = wanted;
        for (let copy = 2; present.has(path) && !(await isSame(present.get(path), contents)); copy++) {
            path = wanted.replace(/(\.[^./]*)?$/, ` (${copy})$1`);
        }
        if (!present.has(path)) {
            present.set(path, contents);
            changes.set(path, contents);
        }
    }
    return changes;
}
