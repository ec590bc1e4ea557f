/* The keyboard, while the canvas has the focus. A game that is playing gets its keys, and all others are shortcuts. */
import { type Request, requestOfKey } from "./controls.ts";
import type { ViewerEvent } from "./mouse.ts";
import { report } from "./report.ts";

/* As in framework/platform/window.h. */
const KEY_DOWN = 7;
const KEY_UP = 8;
const FIRST_ARROW = 0x110000;
const ARROWS = ["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown"];

/** A Latin letter is found by what is printed on it, and any other key by its position. */
function gameKeyOf(event: KeyboardEvent): number | undefined {
    if (ARROWS.includes(event.key)) {
        return FIRST_ARROW + ARROWS.indexOf(event.key);
    }
    const character = /^[a-z ]$/i.test(event.key) ? event.key : /^(?:Key|Digit)(.)$/.exec(event.code)?.[1];
    return character?.toLowerCase().charCodeAt(0);
}

export function watchKeyboard(
    canvas: HTMLCanvasElement,
    send: (event: ViewerEvent) => void,
    control: (...request: Request) => void,
    signal: AbortSignal,
): void {
    const held = new Set<number>();
    function release(key: number | undefined): void {
        if (key !== undefined && held.delete(key)) {
            send([KEY_UP, key, 0, 0, 0, 0]);
        }
    }
    function onKeyDown(event: KeyboardEvent): void {
        const isPlain = !(event.ctrlKey || event.metaKey || event.altKey);
        const key = isPlain && report.value.gameHasControls ? gameKeyOf(event) : undefined;
        const request = requestOfKey(event);
        if (key !== undefined && !event.repeat) {
            held.add(key);
            send([KEY_DOWN, key, 0, 0, 0, 0]);
        } else if (key === undefined && request !== undefined) {
            control(...request);
        }
        if (key !== undefined || request !== undefined) {
            event.preventDefault();
        }
    }
    canvas.addEventListener("keydown", onKeyDown, { signal });
    canvas.addEventListener("keyup", (event) => release(gameKeyOf(event)), { signal });
    canvas.addEventListener("blur", () => [...held].forEach(release), { signal });
}
