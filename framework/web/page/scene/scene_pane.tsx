/* The pane with the scene: the choice of scene, the canvas, the time line and the details. */
import { Camera, Focus, LoaderCircle, Maximize2, Minimize2, Table } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Scene, Task } from "../../course.ts";
import { optionsOf, type Switches, sceneLink, taskLink } from "../../links.ts";
import { ExportButton } from "../dialogs/export_dialog.tsx";
import type { Lab } from "../lab.ts";
import { route } from "../route.ts";
import { saveAs } from "../save_as.ts";
import { fileName, scenesOf, sheetNumbered } from "../site.ts";
import { Split } from "../split.tsx";
import { editedText } from "../work.ts";
import { loadedReplay, ReplayButtons } from "./replay_buttons.tsx";
import { report } from "./report.ts";
import { contextsLost, hasWebgl, SceneCanvas, viewerStarts } from "./scene_canvas.tsx";
import { SceneDetails } from "./scene_details.tsx";
import { IconButton, Timeline } from "./timeline.tsx";
import { traceAsFile } from "./trace.ts";
import { control } from "./viewer.ts";
import { WithoutWebgl } from "./without_webgl.tsx";

interface Props {
    readonly lab: Lab;
    readonly task: Task | undefined;
    readonly scene: Scene;
    readonly switches: Switches;
}

/** The address has the switches that the viewer started with. Since then, knobs may have been turned. */
function switchesInUse(inAddress: Switches): Switches {
    const { knobs, switches } = report.value;
    return knobs.length > 0 ? { ...switches, "all-mine": inAddress["all-mine"] } : inAddress;
}

function areSame(switches: Switches, others: Switches): boolean {
    return optionsOf(switches).join(" ") === optionsOf(others).join(" ");
}

export function showScene(task: Task | undefined, scene: number, switches: Switches): void {
    const inAddress = route.value.screen === "work" ? route.value.switches : {};
    if (areSame(switches, inAddress) && !areSame(switches, switchesInUse(inAddress))) {
        viewerStarts.value++;
    }
    loadedReplay.value = undefined;
    location.hash = task ? taskLink(task.id, scene, switches) : sceneLink(scene, switches);
}

/** A replay brings its own settings. */
function optionsFor(scene: Scene, switches: Switches): string[] {
    const replay = loadedReplay.value;
    return replay?.scene === scene.number
        ? [...optionsOf({ "all-mine": switches["all-mine"] }), "--replay", replay.path]
        : optionsOf(switches);
}

function TraceButton({ lab, scene, switches }: Props): JSX.Element {
    const [isBusy, setBusy] = useState(false);
    async function downloadTrace(): Promise<void> {
        setBusy(true);
        const options = optionsFor(scene, { ...switchesInUse(switches), plots: undefined });
        const trace = await traceAsFile(lab, [String(scene.number), ...options]).finally(() =>
            setBusy(false),
        );
        // If the scene does not run at all, the status says why.
        if (trace.size > 0) {
            saveAs(`hooke-${String(scene.number).padStart(2, "0")}.csv`, trace);
        }
    }
    return (
        <IconButton
            Icon={isBusy ? LoaderCircle : Table}
            label="Download a trace"
            onClick={() => isBusy || downloadTrace()}
        />
    );
}

export function ScenePane(props: Props): JSX.Element {
    const { lab, task, scene, switches } = props;
    const [isEnlarged, setEnlarged] = useState(false);
    const scenes = new Set([...(task ? scenesOf(sheetNumbered(task.sheet)) : []), scene]);
    const options = optionsFor(scene, switches);
    const viewerKey = [contextsLost.value, viewerStarts.value, ...options];
    // If the viewer could not start, it is the address that has to change.
    const returnToUsualValues = (): void =>
        report.value.knobs.length > 0 ? control("usual-values") : showScene(task, scene.number, {});
    return (
        <section class={`pane scene ${isEnlarged ? "enlarged" : ""}`} aria-label="Scene">
            <header>
                <select
                    aria-label="Scene"
                    value={scene.number}
                    onChange={(event) => showScene(task, Number(event.currentTarget.value), {})}
                >
                    {[...scenes].map(({ number, title }) => (
                        <option key={number} value={number}>
                            Scene {number}: {title}
                        </option>
                    ))}
                </select>
                <TraceButton {...props} />
                <ExportButton lab={lab} scene={scene.number} switches={switches} />
                {hasWebgl.value && (
                    <>
                        <IconButton
                            Icon={Camera}
                            label="Download a screenshot"
                            onClick={() => control("screenshot")}
                        />
                        <IconButton
                            Icon={Focus}
                            label="Put the camera back"
                            onClick={() => control("reset-camera")}
                        />
                        <IconButton
                            Icon={isEnlarged ? Minimize2 : Maximize2}
                            label={isEnlarged ? "Show the other panes" : "Enlarge the scene"}
                            onClick={() => setEnlarged(!isEnlarged)}
                        />
                    </>
                )}
            </header>
            {hasWebgl.value ? (
                <Split
                    name={isEnlarged ? "enlarged scene" : "scene"}
                    direction={isEnlarged ? "row" : "column"}
                    usual={isEnlarged ? 0.74 : 0.6}
                >
                    <div class="stage">
                        <SceneCanvas
                            key={viewerKey.join(" ")}
                            lab={lab}
                            scene={scene.number}
                            options={options}
                        />
                        <Timeline />
                    </div>
                    <div class="contents">
                        {scene.hasReference && editedText(scene.file) !== undefined && (
                            <p class="warning">
                                You have edited this scene, so it has no reference to match. That is fine for
                                an experiment. To get the reference back, choose {fileName(scene.file)} above
                                the editor and press Reset.
                            </p>
                        )}
                        <SceneDetails
                            switches={switchesInUse(switches)}
                            onChange={(changed) => showScene(task, scene.number, changed)}
                            onUsualValues={returnToUsualValues}
                        />
                        <ReplayButtons lab={lab} scene={scene.number} />
                    </div>
                </Split>
            ) : (
                <WithoutWebgl key={scene.number} lab={lab} scene={scene} />
            )}
        </section>
    );
}
