/* Exporting a scene as one web page that needs nothing else. The lab's button and `hooke export` both use this. */
import { createTarGzip } from "nanotar";
import { type Asset, COURSE_FOLDER, FONTS_FOLDER, type Site } from "../course.ts";
import { escapeHtml, fillIn, jsonForScript } from "../html.ts";
import { withoutDebugInformation } from "../runner/binary_format.ts";
import { type Bytes, bytesOf, textOf } from "../system/bytes.ts";
import type { FileSystem } from "../system/file_system.ts";
import { runCommand, type System } from "../system/program.ts";
import { type ExportedScene, HOOKE_PROGRAM, noteForModule, RUNNER_PROGRAM } from "./contents.ts";

/** As `hooke modules` prints it. */
interface CompiledScene {
    readonly number: number;
    readonly title: string;
    readonly lookFor: string;
    readonly modules: readonly {
        /** The task's id, or null for the scene's own module. */
        readonly task: string | null;
        /** Relative to the course's folder. */
        readonly file: string;
        readonly library: string;
    }[];
}

export interface Exporter {
    /** The scene is compiled here. */
    readonly system: System;
    /** The page's template, its programs and its fonts come from this site. */
    readonly site: Site;
    unpack(asset: Asset): Promise<Bytes>;
}

export interface ExportedPage {
    readonly html: string;
    /** About the tasks that are not written yet, or "" if there are none. */
    readonly warning: string;
}

/** The scene or an answer does not compile, or the scene does not start. The message is `hooke`'s own. */
export class SceneError extends Error {}

type File = readonly [path: string, contents: Bytes];

function readFile(files: FileSystem, path: string): Bytes {
    const contents = files.read(path);
    if (contents === undefined) {
        throw new Error(`${path} has changed during the export. Try again.`);
    }
    return contents;
}

/** Nothing is copied from the course but the lists of tasks, so no source, key or reference can get in. */
function courseFiles(files: FileSystem, scene: CompiledScene): File[] {
    const taskLists = scene.modules.flatMap(({ task }) =>
        task === null ? [] : `${COURSE_FOLDER}/worksheets/sheet${Number.parseInt(task, 10)}/tasks.txt`,
    );
    const modules = scene.modules.flatMap(({ file, library }, index): File[] => {
        const path = `/modules/${index}.wasm`;
        return [
            [path, withoutDebugInformation(readFile(files, library))],
            [`${COURSE_FOLDER}/${file}`, bytesOf(noteForModule(path))],
        ];
    });
    return [
        // `hooke` recognises a course by this file's name.
        [`${COURSE_FOLDER}/framework/include/hooke/hooks.h`, new Uint8Array()],
        ...files.select((path) => taskLists.includes(path)),
        ...modules,
    ];
}

function programsAndFonts({ site, unpack }: Exporter): Promise<File[]> {
    const assets: [string, Asset][] = [
        [HOOKE_PROGRAM, site.hooke],
        [RUNNER_PROGRAM, site.runner],
        ...Object.entries(site.largeFiles).filter(([path]) => path.startsWith(FONTS_FOLDER)),
    ];
    return Promise.all(assets.map(async ([path, asset]): Promise<File> => [path, await unpack(asset)]));
}

async function archiveOf(files: readonly File[]): Promise<string> {
    const members = files.map(([path, data]) => ({ name: path.slice(1), data }));
    const packed = await createTarGzip(members, { attrs: { mtime: 0 } });
    return btoa(Array.from(packed, (byte) => String.fromCharCode(byte)).join(""));
}

/** A game can reach any hook, depending on how it is played. So this looks for HK_TODO() in the modules, and does
 * not rely on a trial run. */
function unwrittenTasksWarning(files: FileSystem, scene: CompiledScene): string {
    const ids = scene.modules.flatMap(({ task, library }) => {
        const imports = WebAssembly.Module.imports(new WebAssembly.Module(readFile(files, library)));
        return task !== null && imports.some(({ name }) => name === "hk_todo") ? task : [];
    });
    const list = new Intl.ListFormat("en-GB").format(ids);
    const tasks = ids.length === 1 ? `Task ${list} is` : `Tasks ${list} are`;
    return ids.length === 0
        ? ""
        : `${tasks} not written yet. Wherever the scene needs those hooks, it will not move as it should.`;
}

/** The arguments are the scene's number and any options that choose whose code runs. */
export async function exportPage(
    exporter: Exporter,
    args: readonly string[],
    signal?: AbortSignal,
): Promise<ExportedPage> {
    const { system, site, unpack } = exporter;
    const { status, output, errors } = await runCommand(system, ["modules", ...args], signal);
    if (status !== 0) {
        throw new SceneError(errors.replace(/^hooke: /m, "").trim());
    }
    const scene = JSON.parse(output) as CompiledScene;
    const { number, title, lookFor } = scene;
    const archive = await archiveOf([
        ...courseFiles(system.files, scene),
        ...(await programsAndFonts(exporter)),
    ]);
    const html = fillIn(textOf(await unpack(site.exportTemplate)), {
        TITLE: escapeHtml(title),
        SCENE: jsonForScript({ number, title, lookFor, archive } satisfies ExportedScene),
    });
    return { html, warning: unwrittenTasksWarning(system.files, scene) };
}
