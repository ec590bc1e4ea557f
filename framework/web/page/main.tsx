/* The page starts here. It downloads what it needs in the order in which a student needs it: the worksheet, the
 * lab with its scene, the compiler, and last whatever else it takes to work offline. */
import "katex/dist/katex.min.css";
import "./styles/base.css";
import "./styles/frame.css";
import "./styles/home.css";
import "./styles/document.css";
import "./styles/editor.css";
import "./styles/verdict.css";
import "./styles/scene.css";
import "./styles/report.css";
import { effect } from "@preact/signals";
import { render } from "preact";
import { type CommandResult, runCommand } from "../system/program.ts";
import { App } from "./app.tsx";
import { compiler, lab, startLab } from "./lab.ts";
import { prepareForOffline } from "./offline.ts";
import { route } from "./route.ts";
import { report } from "./scene/report.ts";
import { hasWebgl } from "./scene/scene_canvas.tsx";

/** Resolves once the condition holds. It is tried again whenever a signal that it reads changes. */
function when(condition: () => boolean): Promise<void> {
    return new Promise((resolve) => {
        const stop = effect(() => {
            if (condition()) {
                resolve();
                queueMicrotask(() => stop());
            }
        });
    });
}

function isWaitingForScene(): boolean {
    const expectsScene = route.value.screen === "work" && route.value.scene !== undefined && hasWebgl.value;
    return expectsScene && !report.value.started && report.value.failure === "";
}

/** For the browser's console and for the tests: `await hooke("trace", "7")` runs a command as a terminal would. */
async function hooke(...args: string[]): Promise<CommandResult | undefined> {
    await when(() => lab.value !== undefined);
    lab.value?.applyEdits();
    return lab.value && runCommand(lab.value.system, args);
}
Object.assign(globalThis, { hooke });

const root = document.getElementById("page") as HTMLElement;
root.replaceChildren();
render(<App />, root);

await startLab();
// A scene that needs the compiler asks for it by itself.
await when(() => !isWaitingForScene());
compiler.load();
addEventListener("online", () => compiler.load());
await when(() => compiler.state.value.kind === "ready");
await prepareForOffline();
