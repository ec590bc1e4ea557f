/* What an exported page holds. export_page.ts writes it, and player/ reads it.
 *
 * The page runs the lab's own `hooke` on a very small course. In place of each C file, that course has a one-line
 * note that names the file's compiled module. When `hooke` asks for the file to be compiled, it gets that module. */

/** This is in the page as JSON. */
export interface ExportedScene {
    readonly number: number;
    readonly title: string;
    readonly lookFor: string;
    /** All the files, as a tar archive that is compressed with gzip and written in base 64. */
    readonly archive: string;
}

/* The two programs, by their paths among those files. */
export const HOOKE_PROGRAM = "/programs/hooke.wasm";
export const RUNNER_PROGRAM = "/programs/runner.wasm";

export function noteForModule(path: string): string {
    return `/* Compiled to ${path} */\n`;
}

export function moduleNamedIn(source: string): string | undefined {
    return /\/\* Compiled to (\S+) \*\//.exec(source)?.[1];
}
