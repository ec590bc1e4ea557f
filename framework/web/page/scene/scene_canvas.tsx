/* The canvas, and the viewer that lives as long as it does. */
import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Lab } from "../lab.ts";
import { control, runViewer } from "./viewer.ts";

export const hasWebgl = signal(true);

/** Counts the times that the browser has taken the graphics card away. The canvas is then replaced. */
export const contextsLost = signal(0);

/** Raise this to start the viewer again with the options that it has already. */
export const viewerStarts = signal(0);

const RETRY_AFTER_MS = 1000;

interface Props {
    readonly lab: Pick<Lab, "system" | "applyEdits">;
    readonly scene: number;
    /** These are read only once. Give the canvas a new key to change them. */
    readonly options: readonly string[];
}

export function SceneCanvas({ lab, scene, options }: Props): JSX.Element {
    const canvas = useRef<HTMLCanvasElement>(null);
    const shownScene = useRef(scene);

    // The viewer is started once, and then changes scenes.
    useEffect(() => {
        const gl = canvas.current?.getContext("webgl2", { alpha: false, antialias: false, depth: false });
        if (!gl) {
            hasWebgl.value = false;
            return undefined;
        }
        const stopper = new AbortController();
        const replaceLater = (): void => void setTimeout(() => contextsLost.value++, RETRY_AFTER_MS);
        gl.canvas.addEventListener("webglcontextlost", replaceLater, { signal: stopper.signal });
        lab.applyEdits();
        void runViewer(lab.system, gl, [String(scene), ...options], stopper.signal);
        return () => {
            stopper.abort();
            // A browser allows only a few contexts, and would keep this one until it collects its garbage.
            gl.getExtension("WEBGL_lose_context")?.loseContext();
        };
    }, []);

    useEffect(() => {
        if (shownScene.current !== scene) {
            shownScene.current = scene;
            lab.applyEdits();
            control("scene", scene);
        }
    }, [lab, scene]);

    return (
        <canvas
            ref={canvas}
            tabIndex={0}
            aria-label={`Scene ${scene}. Space pauses, left and right take one step, up and down zoom, and Shift with an arrow turns the view.`}
        />
    );
}
