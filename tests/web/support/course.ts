/* The instructor's side of the tests: the native `hooke`, the solutions, and the sites that have been built. */
import { spawnSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import type { Site } from "../../../framework/web/course.ts";

const BUILT = "build/web/for-tests";
export const SITE_OF_SHEET_3 = `${BUILT}/sheet3`;
/** This one is written over a copy of the other. */
export const SITE_OF_SHEET_8 = `${BUILT}/sheet8`;
/** All the sheets, written over a copy of that one. The later ones were set in the order 12, 9, 11, 10. */
export const SITE_OF_ALL_SHEETS = `${BUILT}/all`;
/** A site of sheet 3 from a course that own_course.ts has changed. */
export const OWN_SITE = `${BUILT}/own`;
export const MISTAKES = `${BUILT}/mistakes`;

/** Whether to try everything that the tests otherwise take a sample of. */
export const IS_THOROUGH = Boolean(process.env.HOOKE_THOROUGH);

export interface CommandResult {
    readonly status: number | null;
    readonly output: string;
    readonly errors: string;
}

function nativeHookeIn(cwd: string, args: readonly string[]): CommandResult {
    const { status, stdout, stderr } = spawnSync(resolve("build/hooke"), args, {
        cwd,
        encoding: "utf8",
        maxBuffer: 1 << 30,
    });
    return { status, output: stdout, errors: stderr };
}

export function nativeHooke(...args: string[]): CommandResult {
    return nativeHookeIn(".", args);
}

/** Hands out the sheet into the folder, fills in the files, and returns the zip that `hooke submit` makes there. */
export function submitNatively(folder: string, sheet: number, files: ReadonlyMap<string, string>): string {
    nativeHooke("handout", String(sheet), folder);
    for (const [path, text] of files) {
        writeFile(join(folder, "assignments", path), text);
    }
    nativeHookeIn(folder, ["submit", String(sheet)]);
    return join(folder, `hooke-sheet${sheet}.zip`);
}

export function solutionsOfSheet(sheet: number): Map<string, string> {
    const paths = readdirSync(`solutions/sheet${sheet}`).map((name) => `sheet${sheet}/${name}`);
    return new Map(paths.map((path) => [path, solution(path)]));
}

/** The file as a student would have written it. The path is like "sheet3/spring.c". */
export function solution(path: string): string {
    return readFileSync(join("solutions", path), "utf8")
        .replace(/ *\/\* BEGIN ANSWER \*\/\n/g, "")
        .replace(/ *\/\* (STUB.*?)?END ANSWER \*\/\n/gs, "");
}

export function writeFile(path: string, contents: string | Uint8Array): string {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, contents);
    return path;
}

export function readSite(folder: string): Site {
    const page = readFileSync(join(folder, "index.html"), "utf8");
    return JSON.parse(/id="site">(.*?)<\/script>/s.exec(page)?.[1] ?? "");
}
