/* A recorded run, and its frame at any time. The fields are those of course/frame.h. */
import { length, type Matrix, mix, normalise, scale, type Vector } from "./vectors.ts";

export const SHAPES = ["sphere", "box", "plane", "capsule", "hull", "compound", "mesh", "soft"] as const;

/* A shape in a place: a body in the world, or a part of a compound in that body's own axes. */
export interface Piece {
    shape: (typeof SHAPES)[number];
    size: Vector;
    position: Vector;
    rotation: Matrix /* a body's is as the student's hook made it, so it may well be no rotation */;
}

/* The Geometry of course/geometry/model.h. */
export interface Model {
    particleRadius: number;
    pieces: Piece[];
    vertices: Vector[];
    triangles: number[] /* three vertices each */;
    edges: number[] /* two each */;
}

export interface Body extends Piece {
    id: number;
    colour: number;
    isAsleep: boolean;
    canMove: boolean;
    model?: Model | undefined;
    particles: Vector[];
}

export interface Link {
    kind: "spring" | "rope" | "rod" | "ball joint" | "hinge" | "slider" | "weld";
    restLength: number;
    from: Vector;
    to: Vector;
    axis: Vector;
    bodies: [number, number] /* their ids, for a joint */;
}

export interface Mark {
    kind: "line" | "arrow" | "label";
    from: Vector;
    to: Vector;
    text: string;
}

export interface Frame {
    bodies: Body[];
    links: Link[];
    marks: Mark[];
}

/* The samples, at regular times. */
export type Run = Frame[];

export const hasModel = (body: Body): boolean => SHAPES.indexOf(body.shape) >= SHAPES.indexOf("hull");
export const isJoint = (link: Link): boolean => !["spring", "rope", "rod"].includes(link.kind);

/* Mixing two directions gives a shorter vector, which would make a spinning body shrink between samples. */
function mixColumn(a: Vector, b: Vector, fraction: number): Vector {
    return scale(normalise(mix(a, b, fraction)), length(a) + (length(b) - length(a)) * fraction);
}

function mixBody(a: Body, b: Body, fraction: number): Body {
    const column = (i: 0 | 1 | 2) => mixColumn(a.rotation[i], b.rotation[i], fraction);
    return {
        ...a,
        position: mix(a.position, b.position, fraction),
        rotation: [column(0), column(1), column(2)],
        particles: mixLists(a.particles, b.particles, fraction, mix),
    };
}

function mixEnds<T extends Link | Mark>(a: T, b: T, fraction: number): T {
    return { ...a, from: mix(a.from, b.from, fraction), to: mix(a.to, b.to, fraction) };
}

/* Items are paired by their order, so if their number changes, they stay put until the next sample. */
function mixLists<T>(a: T[], b: T[], fraction: number, mixItem: (a: T, b: T, fraction: number) => T): T[] {
    return a.length === b.length ? a.map((item, i) => mixItem(item, b[i] ?? item, fraction)) : a;
}

/* `position` counts samples, and may lie between two of them. After its end, a run stands still. */
export function frameAt(run: Run, position: number): Frame {
    const index = Math.min(Math.floor(position), run.length - 1);
    const a = run[index] ?? { bodies: [], links: [], marks: [] };
    const b = run[index + 1] ?? a;
    const fraction = position - index;
    return {
        bodies: mixLists(a.bodies, b.bodies, fraction, mixBody),
        links: mixLists(a.links, b.links, fraction, mixEnds),
        marks: mixLists(a.marks, b.marks, fraction, mixEnds),
    };
}
