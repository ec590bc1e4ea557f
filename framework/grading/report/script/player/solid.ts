/* A solid is what the painter draws: a unit shape or a model's triangles, with a matrix, a position and a colour. */
import { add, type Matrix, perpendiculars, scale, subtract, type Vector } from "./vectors.ts";

export type Mesh = "sphere" | "box" | "tube" | "cylinder" | "bead";

/* A model's triangles; see facets.ts. */
export interface Facets {
    look: "hull" | "terrain" | "cloth";
    corners: Float32Array;
}

export interface Solid {
    mesh: Mesh | Facets;
    matrix: Matrix;
    position: Vector;
    colour: Vector;
}

export const rgb = (hex: number): Vector => scale([hex >> 16, (hex >> 8) & 255, hex & 255], 1 / 255);

export function tubesAlong(points: Vector[], radius: number, colour: Vector): Solid[] {
    return points.slice(1).map((to, i) => {
        const from = points[i] ?? to;
        const half = scale(subtract(to, from), 0.5);
        const [across, along] = perpendiculars(half);
        const matrix: Matrix = [scale(across, radius), scale(along, radius), half];
        return { mesh: "tube", matrix, position: add(from, half), colour };
    });
}

export function bead(position: Vector, radius: number, colour: Vector): Solid {
    return {
        mesh: "bead",
        matrix: [
            [radius, 0, 0],
            [0, radius, 0],
            [0, 0, radius],
        ],
        position,
        colour,
    };
}
