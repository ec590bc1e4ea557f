/* The viewer's controls and their keys. framework/web/programs/viewer_controls.c has the same names. The keys are
 * those of the viewer's own window, and work while the canvas has the focus. */

const KEYS = {
    " ": "pause",
    arrowright: "step-forward",
    ".": "step-forward",
    arrowleft: "step-back",
    ",": "step-back",
    s: "slow-motion",
    backspace: "rewind",
    home: "go-to-start",
    end: "go-to-latest",
    r: "restart",
    o: "ghost",
    b: "side-by-side",
    m: "reference-moment",
    v: "velocities",
    f: "forces",
    c: "contacts",
    n: "tension",
    a: "axes",
    t: "trails",
    e: "plots",
    g: "gravity",
    w: "warm-start",
    "+": "more-passes",
    "=": "more-passes",
    "-": "fewer-passes",
    k: "kick",
    u: "explicit-euler",
    d: "usual-values",
    j: "keep-run",
    i: "inspect",
    y: "save-replay",
    escape: "escape",
    z: "reset-camera",
    p: "screenshot",
} as const;

export type Control =
    | (typeof KEYS)[keyof typeof KEYS]
    | "scene"
    | "seek"
    | "turn-camera"
    | "tilt-camera"
    | "zoom"
    | "choose-body"
    | "plot-body"
    | "plot-link"
    | "phase"
    | "call"
    | `${"slide" | "turn"} ${number}`;

/** A control, and the number that some of them take. */
export type Request = readonly [control: Control, number?: number];

const TURN = 0.1; // radians
const ZOOM = 0.88;

const CAMERA_KEYS: Readonly<Record<string, Request>> = {
    "shift arrowleft": ["turn-camera", TURN],
    "shift arrowright": ["turn-camera", -TURN],
    "shift arrowup": ["tilt-camera", -TURN],
    "shift arrowdown": ["tilt-camera", TURN],
    arrowup: ["zoom", ZOOM],
    arrowdown: ["zoom", 1 / ZOOM],
};

export function requestOfKey(event: KeyboardEvent): Request | undefined {
    if (event.ctrlKey || event.metaKey || event.altKey) {
        return undefined;
    }
    // On a keyboard for another alphabet, a key counts as the Latin letter in its place.
    const key = (/^[^ -~]$/.test(event.key) ? event.code.replace("Key", "") : event.key).toLowerCase();
    const control = (KEYS as Readonly<Record<string, Control>>)[key];
    const mayRepeat = control?.startsWith("step") || control === "rewind";
    return (
        CAMERA_KEYS[event.shiftKey ? `shift ${key}` : key] ??
        (control && (mayRepeat || !event.repeat) ? [control] : undefined)
    );
}
