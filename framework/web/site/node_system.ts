/* The system that the page's own `hooke` runs on under Node.js. */
import { setFlagsFromString } from "node:v8";
import { loadLlvm, runToolForHooke } from "../compiler/llvm.ts";
import type { OpenRunner } from "../runner/messages.ts";
import { Runner } from "../runner/runner.ts";
import type { Bytes } from "../system/bytes.ts";
import type { FileSystem } from "../system/file_system.ts";
import type { System } from "../system/program.ts";
import { makeSystem } from "../system/system.ts";

export interface Programs {
    readonly hooke: Bytes;
    readonly runner: Bytes;
}

/** No page has to stay responsive here, so the runner needs no worker. */
function runnersHere(module: WebAssembly.Module): OpenRunner {
    return (listener) => {
        const runner = new Runner(module, listener);
        return { send: (requests) => setImmediate(() => runner.answer(requests)), stop: () => {} };
    };
}

export async function openNodeSystem(programs: Programs, files: FileSystem): Promise<System> {
    // Optimising the compiler would take longer than the few files that it has to compile.
    setFlagsFromString("--liftoff-only");
    await loadLlvm();
    return makeSystem(
        await WebAssembly.compile(programs.hooke),
        files,
        runToolForHooke,
        runnersHere(await WebAssembly.compile(programs.runner)),
    );
}
