/* Loading a stored run. Its layout is in grading/scenes/scene_run.c. */
import { DeltaReader } from "./delta_reader.ts";
import { GeometryReader } from "./load_geometry.ts";
import { type Body, type Frame, isJoint, type Link, type Mark, type Run, SHAPES } from "./run.ts";
import { ZERO } from "./vectors.ts";

const FIRST_LINE = /^hooke scene run ([12])\n/;
const LABEL_BYTES = 47;

function readBody(reader: DeltaReader): Body {
    return {
        position: reader.vector(),
        rotation: [reader.vector(), reader.vector(), reader.vector()],
        size: reader.vector(),
        id: reader.integer(),
        shape: reader.oneOf(SHAPES),
        colour: reader.integer(),
        isAsleep: reader.integer() !== 0,
        canMove: reader.integer() !== 0,
        particles: [],
    };
}

function readLink(reader: DeltaReader): Link {
    const link: Link = {
        kind: reader.oneOf(["spring", "rope", "rod", "ball joint", "hinge", "slider", "weld"]),
        restLength: reader.number(),
        from: reader.vector(),
        to: reader.vector(),
        axis: ZERO,
        bodies: [0, 0],
    };
    return isJoint(link)
        ? { ...link, axis: reader.vector(), bodies: [reader.integer(), reader.integer()] }
        : link;
}

function readMark(reader: DeltaReader): Mark {
    const kind = reader.oneOf<Mark["kind"]>(["line", "arrow", "label"]);
    const from = reader.vector();
    if (kind !== "label") {
        return { kind, from, to: reader.vector(), text: "" };
    }
    const bytes = Uint8Array.from({ length: LABEL_BYTES }, () => reader.integer());
    return { kind, from, to: from, text: new TextDecoder().decode(bytes.filter((byte) => byte !== 0)) };
}

/* Version 1 has no geometry. */
function readFrame(reader: DeltaReader, geometry: GeometryReader | undefined): Frame {
    reader.startRow();
    const frame = {
        bodies: reader.list(readBody),
        links: reader.list(readLink),
        marks: reader.list(readMark),
    };
    geometry?.addTo(frame.bodies);
    return frame;
}

function decode(bytes: string): Run {
    const firstLine = FIRST_LINE.exec(bytes);
    if (firstLine === null) {
        throw new Error("The file of this run is damaged, or from another version of Hooke.");
    }
    const reader = new DeltaReader(bytes.slice(firstLine[0].length));
    const count = reader.integer();
    const geometry = firstLine[1] === "1" ? undefined : new GeometryReader(reader);
    reader.startTable();
    return Array.from({ length: count }, () => readFrame(reader, geometry));
}

/* The file is a script that puts the run, in base64, into an attribute of its own element. */
export async function loadRun(url: string): Promise<Run> {
    const script = document.createElement("script");
    try {
        await new Promise((resolve, reject) => {
            script.onload = resolve;
            script.onerror = () =>
                reject(new Error("The file of this run is missing. Reload the page, or grade again."));
            script.src = url;
            document.head.append(script);
        });
        return decode(atob(script.dataset.run ?? ""));
    } finally {
        script.remove();
    }
}
