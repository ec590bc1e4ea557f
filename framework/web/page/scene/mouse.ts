/* Turning what happens on the canvas into the events of framework/platform/window.h. */

const PRESS = 1;
const RELEASE = 2;
const MOVE = 3;
const LEAVE = 4;
const WHEEL = 5;
const REDRAW = 6;

/** The viewer's number for each of the browser's: left, middle and right. */
const BUTTONS = [0, 2, 1];

const PIXELS_FOR_A_NOTCH = 100;
const LINES_FOR_A_NOTCH = 3;

/** The fields of a PageEvent in framework/platform/web/page.h. */
export type ViewerEvent = [
    kind: number,
    buttonOrKey: number,
    shift: number,
    x: number,
    y: number,
    notches: number,
];

export function watchCanvas(
    canvas: HTMLCanvasElement,
    send: (event: ViewerEvent) => void,
    signal: AbortSignal,
): void {
    const sendPointer = (kind: number, event: MouseEvent, notches = 0): void =>
        send([
            kind,
            BUTTONS[event.button] ?? 0,
            Number(event.shiftKey),
            event.offsetX,
            event.offsetY,
            notches,
        ]);
    const on = <Type extends keyof HTMLElementEventMap>(
        type: Type,
        handle: (event: HTMLElementEventMap[Type]) => void,
    ): void => canvas.addEventListener(type, handle, { signal, passive: false });

    on("pointerdown", (event) => {
        canvas.setPointerCapture(event.pointerId);
        // A finger arrives without having moved there first.
        sendPointer(MOVE, event);
        sendPointer(PRESS, event);
    });
    on("pointerup", (event) => sendPointer(RELEASE, event));
    on("pointercancel", (event) => sendPointer(RELEASE, event));
    on("pointermove", (event) => sendPointer(MOVE, event));
    on("pointerleave", (event) => sendPointer(LEAVE, event));
    on("contextmenu", (event) => event.preventDefault());
    on("wheel", (event) => {
        event.preventDefault();
        const notch = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? PIXELS_FOR_A_NOTCH : LINES_FOR_A_NOTCH;
        sendPointer(WHEEL, event, -event.deltaY / notch);
    });

    const redraw = (): void => send([REDRAW, 0, 0, 0, 0, 0]);
    const resizes = new ResizeObserver(redraw);
    resizes.observe(canvas);
    signal.addEventListener("abort", () => resizes.disconnect());
    // Zooming the page, or moving it to another screen, changes only the number of pixels.
    addEventListener("resize", redraw, { signal });
}
