/* Running the page's own `hooke` here, to describe the course and to compile its modules ahead of time. */
import { existsSync, readdirSync, rmSync } from "node:fs";
import { basename, join } from "node:path";
import { COURSE_FOLDER, type Course } from "../course.ts";
import type { Bytes } from "../system/bytes.ts";
import { FileSystem } from "../system/file_system.ts";
import { runCommand, type System } from "../system/program.ts";
import { type Files, readBytes } from "./course_files.ts";
import { openNodeSystem, type Programs } from "./node_system.ts";
import { hashOf, writeWhole } from "./output.ts";

const MODULE_CACHE = `${COURSE_FOLDER}/build/cache`;
/** The name of every file that belongs to a module starts with the module's key. */
const KEY_LENGTH = 16;

async function outputOf(system: System, command: string): Promise<string> {
    const { status, output, errors } = await runCommand(system, [command]);
    if (status !== 0) {
        throw new Error(errors.replace(/^hooke: /, "").trim());
    }
    return output;
}

/** Modules are kept from one site to the next, for as long as the runner and the headers stay the same. */
function folderForModules(parent: string, runner: Bytes, files: Files): string {
    const name = hashOf(
        runner,
        ...[...files]
            .filter(([path]) => !path.includes("/sheet") && path.endsWith(".h"))
            .map(([, bytes]) => bytes),
    );
    for (const other of existsSync(parent) ? readdirSync(parent) : []) {
        if (other !== name) {
            rmSync(join(parent, other), { recursive: true });
        }
    }
    return join(parent, name);
}

export interface Precompiled {
    readonly course: Course;
    /** The module cache, with nothing in it but the modules of the given files. */
    readonly modules: Files;
}

export async function precompile(
    programs: Programs,
    courseFiles: Files,
    cacheFolder: string,
): Promise<Precompiled> {
    const files = new FileSystem();
    const kept = folderForModules(cacheFolder, programs.runner, courseFiles);
    for (const [path, bytes] of courseFiles) {
        files.install(path, bytes);
    }
    for (const name of existsSync(kept) ? readdirSync(kept) : []) {
        files.install(`${MODULE_CACHE}/${name}`, readBytes(join(kept, name)));
    }
    const system = await openNodeSystem(programs, files);

    const listed = (await outputOf(system, "precompile")).trim().split("\n");
    const keys = new Set(listed.map((path) => basename(path).slice(0, KEY_LENGTH)));
    const modules = files.select(
        (path) => path.startsWith(MODULE_CACHE) && keys.has(basename(path).slice(0, KEY_LENGTH)),
    );
    for (const [path, bytes] of modules) {
        writeWhole(join(kept, basename(path)), bytes);
    }
    const course = JSON.parse(await outputOf(system, "describe")) as Course;
    return { course, modules: new Map([...modules].sort(([a], [b]) => a.localeCompare(b))) };
}
