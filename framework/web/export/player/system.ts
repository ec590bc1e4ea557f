/* The system that `hooke` runs on in an exported page. It has no compiler, and downloads nothing. */
import { parseTarGzip } from "nanotar";
import type { RunTool } from "../../compiler/tool_job.ts";
import { runnersInWorkers } from "../../runner/worker_pool.ts";
import { type Bytes, textOf } from "../../system/bytes.ts";
import { FileSystem } from "../../system/file_system.ts";
import type { System } from "../../system/program.ts";
import { makeSystem } from "../../system/system.ts";
import { HOOKE_PROGRAM, moduleNamedIn, RUNNER_PROGRAM } from "../contents.ts";

/** Answers a request to compile a file with the module that the file names. Any other job fails. */
function inPlaceOfCompiler(files: FileSystem): RunTool {
    return async ({ argv, inputs }) => {
        const source = inputs.get(argv.find((word) => word.endsWith(".c")) ?? "");
        const module = source && files.read(moduleNamedIn(textOf(source)) ?? "");
        const outputs = new Map<string, Bytes>();
        if (module !== undefined) {
            outputs.set(argv[argv.indexOf("-o") + 1] ?? "", module);
        }
        return { status: module === undefined ? 1 : 0, output: "", errors: "", outputs };
    };
}

export async function openSystem(archive: string, workerScript: string): Promise<System> {
    const files = new FileSystem();
    const packed = Uint8Array.from(atob(archive), (character) => character.charCodeAt(0));
    for (const { name, data } of await parseTarGzip(packed)) {
        files.install(`/${name}`, new Uint8Array(data ?? []));
    }
    const compile = (path: string): Promise<WebAssembly.Module> =>
        WebAssembly.compile(files.read(path) ?? new Uint8Array());
    const [hooke, runner] = await Promise.all([compile(HOOKE_PROGRAM), compile(RUNNER_PROGRAM)]);
    const worker = new URL(URL.createObjectURL(new Blob([workerScript], { type: "text/javascript" })));
    return makeSystem(hooke, files, inPlaceOfCompiler(files), runnersInWorkers(worker, runner));
}
