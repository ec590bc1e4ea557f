/* Loading a stored run. Its layout is in grading/scenes/scene_run.c, and its encoding in base/serialiser.c. */
import type { Body, Frame, Link, Mark, Run } from "./run.ts";
import type { Vector } from "./vectors.ts";

const FIRST_LINE = "hooke scene run 1\n";
const UNIT = 1e-3;
const LONGEST_RUN_OF_ZEROS = 48;
const LABEL_BYTES = 47;

class DeltaReader {
    private at = FIRST_LINE.length;
    private pendingZeros = 0;
    private columns: { value: number; change: number }[] = [];
    private nextColumn = 0;
    private readonly bytes: string;

    constructor(bytes: string) {
        this.bytes = bytes;
    }

    startTable(): void {
        this.columns = [];
    }

    startRow(): void {
        this.nextColumn = 0;
    }

    integer(): number {
        const column = this.columns[this.nextColumn++];
        if (column === undefined) {
            const value = this.delta();
            this.columns.push({ value, change: 0 });
            return value;
        }
        column.change += this.delta();
        column.value += column.change;
        return column.value;
    }

    number(): number {
        return this.integer() * UNIT;
    }

    vector(): Vector {
        return [this.number(), this.number(), this.number()];
    }

    oneOf<T>(choices: readonly [T, ...T[]]): T {
        return choices[this.integer()] ?? choices[0];
    }

    list<T>(readItem: (reader: DeltaReader) => T): T[] {
        return Array.from({ length: this.integer() }, () => readItem(this));
    }

    private delta(): number {
        if (this.pendingZeros === 0) {
            const token = this.varint();
            if (token > LONGEST_RUN_OF_ZEROS) {
                const zigzag = token - LONGEST_RUN_OF_ZEROS;
                return zigzag % 2 === 0 ? zigzag / 2 : -(zigzag + 1) / 2;
            }
            this.pendingZeros = token;
        }
        this.pendingZeros--;
        return 0;
    }

    private varint(): number {
        let number = 0;
        for (let weight = 1; this.at < this.bytes.length; weight *= 128) {
            const byte = this.bytes.charCodeAt(this.at++);
            number += (byte % 128) * weight;
            if (byte < 128) {
                return number;
            }
        }
        throw new Error("The file of this run is cut short.");
    }
}

function readBody(reader: DeltaReader): Body {
    return {
        position: reader.vector(),
        rotation: [reader.vector(), reader.vector(), reader.vector()],
        size: reader.vector(),
        id: reader.integer(),
        shape: reader.oneOf(["sphere", "box", "plane"]),
        colour: reader.integer(),
        isAsleep: reader.integer() !== 0,
        canMove: reader.integer() !== 0,
    };
}

function readLink(reader: DeltaReader): Link {
    return {
        kind: reader.oneOf(["spring", "rope", "rod"]),
        restLength: reader.number(),
        from: reader.vector(),
        to: reader.vector(),
    };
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

function readFrame(reader: DeltaReader): Frame {
    reader.startRow();
    return { bodies: reader.list(readBody), links: reader.list(readLink), marks: reader.list(readMark) };
}

function decode(bytes: string): Run {
    if (!bytes.startsWith(FIRST_LINE)) {
        throw new Error("The file of this run is damaged, or from another version of Hooke.");
    }
    const reader = new DeltaReader(bytes);
    const count = reader.integer();
    reader.startTable();
    return Array.from({ length: count }, () => readFrame(reader));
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
