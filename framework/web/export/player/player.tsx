/* What an exported page shows: the lab's own canvas, and below it the title, the instructions and two buttons. */
import { Pause, Play, RotateCcw } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { Control } from "../../page/scene/controls.ts";
import { report } from "../../page/scene/report.ts";
import { contextsLost, hasWebgl, SceneCanvas, viewerStarts } from "../../page/scene/scene_canvas.tsx";
import { control } from "../../page/scene/viewer.ts";
import { Message } from "../../page/task/message.tsx";
import type { System } from "../../system/program.ts";
import type { ExportedScene } from "../contents.ts";

function focusCanvas(): void {
    document.querySelector("canvas")?.focus();
}

/** The keys belong to the scene, so the canvas gets the focus back. */
function press(name: Control): void {
    control(name);
    focusCanvas();
}

/** After a failure it takes a new viewer, since the old one may have ended. */
function restart(): void {
    if (report.value.failure === "") {
        press("restart");
    } else {
        viewerStarts.value++;
    }
}

export function Notice({
    title,
    children,
}: {
    readonly title: string;
    readonly children: ComponentChildren;
}): JSX.Element {
    return (
        <div class="notice" role="alert">
            <h2>{title}</h2>
            {children}
        </div>
    );
}

function Stage({ system, scene }: Props): JSX.Element {
    const { failure } = report.value;
    const canvasKey = contextsLost.value + viewerStarts.value;
    useEffect(focusCanvas, [canvasKey]);
    if (!hasWebgl.value) {
        return (
            <Notice title="This browser cannot draw the scene">
                <p>
                    The scene needs WebGL 2, which is switched off or missing here. Turning on hardware
                    acceleration in the browser's settings usually helps, and so may another browser.
                </p>
            </Notice>
        );
    }
    // There is no editor here.
    const lab = { system, applyEdits: (): void => {} };
    return (
        <>
            <SceneCanvas key={canvasKey} lab={lab} scene={scene.number} options={[]} />
            {failure !== "" && (
                <Notice title="The scene has stopped">
                    <p>Press Restart to try again. Its author can make use of this message:</p>
                    <Message text={failure} />
                </Notice>
            )}
        </>
    );
}

interface Props {
    readonly system: System;
    readonly scene: ExportedScene;
}

export function Player(props: Props): JSX.Element {
    const { title, lookFor } = props.scene;
    const { started, playing, unwritten } = report.value;
    return (
        <>
            <div class="stage">
                <Stage {...props} />
            </div>
            <header>
                <div>
                    <h1>{title}</h1>
                    <p>{lookFor}</p>
                    {unwritten.length > 0 && (
                        <p class="warning" role="status">
                            The scene may not move as it should, because its author had not written these
                            tasks yet: {unwritten.join(", ")}.
                        </p>
                    )}
                </div>
                <button type="button" disabled={!started} onClick={() => press("pause")}>
                    {playing ? <Pause /> : <Play />} {playing ? "Pause" : "Play"}
                </button>
                <button type="button" disabled={!hasWebgl.value} onClick={restart}>
                    <RotateCcw /> Restart
                </button>
            </header>
        </>
    );
}
