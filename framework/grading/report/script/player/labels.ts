/* The scene's labels. They are drawn as text on a canvas, so nothing in them can become markup. */
import type { Frame } from "./run.ts";
import { project, type Stage } from "./stage.ts";

interface Label {
    text: string;
    x: number /* these two are its centre, in pixels */;
    y: number;
    width: number;
}

/* With a wrong answer, bodies often end up in one place, so their labels are stacked to stay readable. */
function raiseAboveOthers(label: Label, others: Label[], lineHeight: number): void {
    for (const other of [...others].sort((a, b) => b.y - a.y)) {
        if (
            Math.abs(other.x - label.x) < (other.width + label.width) / 2 &&
            Math.abs(other.y - label.y) < lineHeight
        ) {
            label.y = other.y - lineHeight;
        }
    }
}

export function drawLabels(context: CanvasRenderingContext2D, stage: Stage, frame: Frame): void {
    const { width, height } = context.canvas;
    const size = Math.round(height / 26);
    context.font = `${size}px system-ui, sans-serif`;
    context.textAlign = "center";
    context.textBaseline = "middle";
    context.lineJoin = "round";
    context.lineWidth = size / 4;
    context.strokeStyle = "#fff";
    context.fillStyle = "#1d2733";
    const placed: Label[] = [];
    for (const { kind, from, text } of frame.marks) {
        const place = kind === "label" ? project(stage, from) : undefined;
        if (place !== undefined) {
            const label = {
                text,
                x: place[0] * width,
                y: place[1] * height,
                width: context.measureText(text).width,
            };
            raiseAboveOthers(label, placed, 1.15 * size);
            placed.push(label);
            context.strokeText(text, label.x, label.y);
            context.fillText(text, label.x, label.y);
        }
    }
}
