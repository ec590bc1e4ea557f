/* Putting together the system that `hooke` runs on. The page and the site builder differ only in where the
 * runner and the compiler do their work. */
import type { RunTool } from "../compiler/tool_job.ts";
import type { OpenRunner } from "../runner/messages.ts";
import { bytesOf } from "./bytes.ts";
import { CHANNEL, ERRORS, OUTPUT, type StartChild } from "./child.ts";
import type { FileSystem } from "./file_system.ts";
import type { System } from "./program.ts";

/** The folder in which the compiler finds cglm, as framework/web/programs.mk tells it. */
export const LIBRARY_HEADERS = "/include";

/** A larger file is part of a report, and copying it to the compiler would only take time. */
const MAX_SOURCE_BYTES = 1 << 20;

/** A tool gets the files that its arguments name, and all that these could include. */
function toolStarter(files: FileSystem, runTool: RunTool): StartChild {
    return (argv, listener) => {
        const stopper = new AbortController();
        const isStudents = (path: string): boolean =>
            path.includes("/assignments/") && (files.read(path)?.length ?? 0) <= MAX_SOURCE_BYTES;
        const inputs = files.select((path) => argv.includes(path) || path.endsWith(".h") || isStudents(path));
        void runTool({ argv, inputs }, stopper.signal).then((result) => {
            if (stopper.signal.aborted) {
                return;
            }
            for (const [path, bytes] of result.outputs) {
                files.write(path, bytes);
            }
            listener.write(OUTPUT, bytesOf(result.output));
            listener.write(ERRORS, bytesOf(result.errors));
            listener.end(result.status);
        });
        return { stop: () => stopper.abort() };
    };
}

/** The runner cannot see the page's files, so a module is sent along with the request that names it. */
function runnerStarter(files: FileSystem, openRunner: OpenRunner): StartChild {
    const ascii = new TextDecoder("ascii");
    return (_argv, listener) => {
        const runner = openRunner({
            reply: (bytes) => listener.write(CHANNEL, bytes),
            end: listener.end,
        });
        return {
            send(requests) {
                const named = new Set(ascii.decode(requests).match(/\/[\w/.-]+\.so(?=\0)/g));
                runner.send({ requests, modules: files.select((path) => named.has(path)) });
            },
            stop: runner.stop,
        };
    };
}

export function makeSystem(
    hooke: WebAssembly.Module,
    files: FileSystem,
    runTool: RunTool,
    openRunner: OpenRunner,
): System {
    const programs = new Map([
        ["clang", toolStarter(files, runTool)],
        ["addr2line", toolStarter(files, runTool)],
        ["hooke-runner", runnerStarter(files, openRunner)],
    ]);
    for (const name of programs.keys()) {
        files.install(`/bin/${name}`, new Uint8Array());
    }
    return { hooke, files, programs };
}
