/* Packing the student's files into a zip, and reading them from one. This is loaded only when it is needed. */
import {
    BlobReader,
    BlobWriter,
    configure,
    TextReader,
    Uint8ArrayWriter,
    ZipReader,
    ZipWriter,
} from "@zip.js/zip.js/lib/zip-core-native.js";
import { OWN_SCENE_FILE, type Report } from "../course.ts";
import { runCommand, type System } from "../system/program.ts";
import { checkLimits, isSkipped } from "./report/attachments.ts";
import type { Attachments } from "./report/database.ts";
import { allReports, allTasks, fileName, ownScene, site } from "./site.ts";

configure({ useWebWorkers: false });

/** Far more than any answer, and little enough for the browser's storage. */
const MAX_FILE_SIZE = 256 << 10;

export async function zipOf(files: ReadonlyMap<string, string>, reportFiles: Attachments): Promise<Blob> {
    const writer = new ZipWriter(new BlobWriter("application/zip"));
    for (const [path, text] of files) {
        await writer.add(path, new TextReader(text));
    }
    for (const [path, contents] of reportFiles) {
        await writer.add(path, new BlobReader(contents), { level: 0 });
    }
    return writer.close();
}

/** Where a file belongs in the course, or nothing if it is not a student's file for any sheet of this site. */
function placeOf(pathInZip: string): string | undefined {
    const path = pathInZip.replaceAll("\\", "/");
    const name = fileName(path).toLowerCase();
    if (name.startsWith(".") || /(^|\/)(solutions|recorded|framework|worksheets|build|tests)\//.test(path)) {
        return undefined;
    }
    if (name === fileName(OWN_SCENE_FILE)) {
        return ownScene?.file;
    }
    const [, sheet, inSheet = ""] = /(?:^|\/)sheet(\d+)\/(.+)$/i.exec(path) ?? [];
    const task = allTasks.find(
        (each) => fileName(each.file) === name && (sheet === undefined || each.sheet === Number(sheet)),
    );
    const isHelper = /^[\w /.-]+\.(c|h|hpp|inc)$/.test(inSheet) && !inSheet.includes("..");
    const hasSheet = site.sheets.some(({ number }) => number === Number(sheet));
    return task?.file ?? (isHelper && hasSheet ? `assignments/sheet${Number(sheet)}/${inSheet}` : undefined);
}

async function sourceText(system: System, entry: Entry): Promise<string> {
    const copy = "/tmp/loaded.c";
    system.files.write(copy, new Uint8Array(await entry.read()));
    const { status, output } = await runCommand(system, ["decode", copy]);
    if (status !== 0 || output.includes("\0")) {
        throw new Error(`${entry.path} is not a text file.`);
    }
    return output;
}

interface Entry {
    readonly path: string;
    readonly size: number;
    read(): Promise<Uint8Array>;
}

async function entriesOf(file: File): Promise<Entry[]> {
    if (/\.c$/i.test(file.name)) {
        return [
            { path: file.name, size: file.size, read: async () => new Uint8Array(await file.arrayBuffer()) },
        ];
    }
    const unreadable = (): never => {
        throw new Error(
            `${file.name} is not a zip file, or it is damaged or has a password. Choose one that Hooke has made.`,
        );
    };
    const entries = await new ZipReader(new BlobReader(file), { checkSignature: true })
        .getEntries()
        .catch(unreadable);
    return entries.flatMap((entry) =>
        entry.directory
            ? []
            : {
                  path: entry.filename,
                  size: entry.uncompressedSize,
                  read: () => entry.getData(new Uint8ArrayWriter()).catch(unreadable),
              },
    );
}

/** The file's path in the course, if it is in that report's folder. */
function placeInReport(report: Report, pathInZip: string): string | undefined {
    const path = `/${pathInZip.replaceAll("\\", "/")}`;
    const folder = `${report.folder.replace("assignments", "")}/`;
    const at = path.toLowerCase().indexOf(folder.toLowerCase());
    const isInReport = at >= 0 && !path.slice(0, at).endsWith("/worksheets");
    return isInReport ? `${report.folder}/${path.slice(at + folder.length)}` : undefined;
}

async function readReportFiles(entries: readonly Entry[]): Promise<Attachments> {
    const files = new Map<string, Blob>();
    for (const report of allReports) {
        const found = entries.flatMap((entry) => {
            const place = placeInReport(report, entry.path);
            const isWanted = place && entry.size > 0 && !isSkipped(place.slice(report.folder.length));
            return isWanted ? { entry, place } : [];
        });
        checkLimits(
            report,
            found.map(({ entry }) => entry.size),
        );
        for (const { entry, place } of found) {
            if (files.has(place)) {
                throw new Error(
                    `There are two files ${fileName(place)} for report ${report.id}. Load one zip at a time.`,
                );
            }
            files.set(place, new Blob([new Uint8Array(await entry.read())]));
        }
    }
    return files;
}

export interface FoundWork {
    /** The texts, by their places in the course. */
    readonly files: ReadonlyMap<string, string>;
    readonly reportFiles: Attachments;
    /** The C files that have no place on this site. */
    readonly leftOut: readonly string[];
}

/** Reads zips and C files. It reads all of them or throws an error, and never changes the student's work. */
export async function readWork(system: System, chosen: readonly File[]): Promise<FoundWork> {
    const files = new Map<string, string>();
    const leftOut: string[] = [];
    const entries = (await Promise.all(chosen.map(entriesOf))).flat();
    const reportFiles = await readReportFiles(entries);
    for (const entry of entries.filter(
        ({ path }) => !allReports.some((report) => placeInReport(report, path)),
    )) {
        const place = placeOf(entry.path);
        if (place === undefined) {
            leftOut.push(
                ...(/(^|\/)assignments\/(.*\/)?[^./][^/]*\.[ch]$/.test(entry.path) ? [entry.path] : []),
            );
            continue;
        }
        if (entry.size > MAX_FILE_SIZE) {
            throw new Error(`${entry.path} is far too large to be an answer.`);
        }
        const text = await sourceText(system, entry);
        if ((files.get(place) ?? text) !== text) {
            throw new Error(
                `There are two versions of ${fileName(place)}. Choose the one that you want by itself.`,
            );
        }
        files.set(place, text);
    }
    if (files.size + reportFiles.size === 0) {
        const names = chosen.map(({ name }) => name).join(", ");
        throw new Error(
            `There is no file for any task of this site in ${names}. Is it for another course, or a later sheet?`,
        );
    }
    return { files, reportFiles, leftOut };
}
