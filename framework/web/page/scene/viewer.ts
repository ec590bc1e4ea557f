/* Running the viewer on a canvas. It draws the scene and the plots, and reports the rest for the page to show. */
import { bytesOf } from "../../system/bytes.ts";
import type { Imports } from "../../system/heap.ts";
import { type Caller, runProgram, type System } from "../../system/program.ts";
import { reasonOf } from "../reason.ts";
import { saveAs } from "../save_as.ts";
import type { Request } from "./controls.ts";
import { watchKeyboard } from "./keyboard.ts";
import { type ViewerEvent, watchCanvas } from "./mouse.ts";
import { report, STARTING, shownTime, type ViewerReport } from "./report.ts";
import { drawsInSoftware, webglCalls } from "./webgl.ts";

let requests: Request[] = [];
let wakeViewer = (): void => {};

export function control(...request: Request): void {
    requests.push(request);
    wakeViewer();
}

function takeReport(line: string): void {
    const { time, ...changes } = JSON.parse(line) as Partial<ViewerReport> & { time?: number };
    const known: Partial<Record<string, unknown>> = { ...report.peek() };
    const isNews = ([name, value]: [string, unknown]): boolean =>
        JSON.stringify(value) !== JSON.stringify(known[name]);
    shownTime.value = time ?? shownTime.peek();
    if (Object.entries(changes).some(isNews)) {
        report.value = { ...report.peek(), ...changes };
    }
}

function displayCalls(gl: WebGL2RenderingContext, caller: Caller, stop: AbortSignal): Imports {
    const { heap } = caller;
    const canvas = gl.canvas as HTMLCanvasElement;
    const events: ViewerEvent[] = [];
    wakeViewer = caller.wake;
    const send = (event: ViewerEvent): unknown => events.push(event) && caller.wake();
    watchCanvas(canvas, send, stop);
    watchKeyboard(canvas, send, control, stop);
    return {
        ...webglCalls(gl, heap),
        page_draws_in_software: () => drawsInSoftware(gl),
        page_wait_for_frame: () => caller.suspend(() => new Promise(requestAnimationFrame)),
        page_fit_canvas(size) {
            const width = Math.round(canvas.clientWidth * devicePixelRatio);
            const height = Math.round(canvas.clientHeight * devicePixelRatio);
            if (canvas.width !== width || canvas.height !== height) {
                Object.assign(canvas, { width, height });
            }
            heap.floats(size, 3).set([width, height, devicePixelRatio]);
        },
        page_next_event(into) {
            const event = events.shift();
            heap.floats(into, 6).set(event ?? []);
            return event !== undefined;
        },
        page_next_control(numberPointer) {
            const [name = "", number = 0] = requests.shift() ?? [];
            heap.view().setFloat64(numberPointer, number, true);
            return caller.keep([bytesOf(name)]);
        },
        page_save_text(namePointer, textPointer) {
            saveAs(heap.string(namePointer), new Blob([heap.string(textPointer)]));
        },
        page_save_canvas(namePointer) {
            const name = heap.string(namePointer);
            canvas.toBlob((picture) => picture && saveAs(name, picture));
        },
    };
}

/** Runs `hooke view` with these arguments until it is told to stop. If it ends by itself, the report says why. */
export async function runViewer(
    system: System,
    gl: WebGL2RenderingContext,
    args: readonly string[],
    stop: AbortSignal,
): Promise<void> {
    report.value = STARTING;
    shownTime.value = 0;
    requests = [];
    let unfinishedLine = "";
    let lastErrors = "";
    function onText(descriptor: number, text: string): void {
        if (descriptor === 1) {
            const lines = (unfinishedLine + text).split("\n");
            unfinishedLine = lines.pop() ?? "";
            lines.forEach(takeReport);
        } else {
            lastErrors = (lastErrors + text).slice(-2000);
        }
    }
    const failure = await runProgram(system, ["view", ...args], {
        onText,
        signal: stop,
        display: (caller) => displayCalls(gl, caller, stop),
    }).then(() => lastErrors.replace(/^.*hooke: /s, ""), reasonOf);
    if (!stop.aborted) {
        report.value = { ...STARTING, headline: "The scene cannot be shown", tone: "bad", failure };
    }
}
