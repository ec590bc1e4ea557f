/* The triangles of the unit solids, which reach from -1 to 1 along each axis. */
import type { Mesh } from "./solid.ts";
import type { Vector } from "./vectors.ts";

/* Covers a surface with a grid. `point` takes two numbers from 0 to 1. */
function surface(columns: number, rows: number, point: (u: number, v: number) => Vector): Vector[] {
    const corners: Vector[] = [];
    for (let column = 0; column < columns; column++) {
        for (let row = 0; row < rows; row++) {
            const at = (u: number, v: number) => point((column + u) / columns, (row + v) / rows);
            corners.push(at(0, 0), at(1, 0), at(1, 1), at(0, 0), at(1, 1), at(0, 1));
        }
    }
    return corners;
}

function ring(u: number, radius: number, z: number): Vector {
    return [radius * Math.cos(2 * Math.PI * u), radius * Math.sin(2 * Math.PI * u), z];
}

function onSphere(u: number, v: number): Vector {
    return ring(u, Math.sin(Math.PI * v), -Math.cos(Math.PI * v));
}

function facesOfBox(side: number): Vector[] {
    const face = surface(1, 1, (u, v) => [side * (2 * u - 1), 2 * v - 1, side]);
    return [
        ...face,
        ...face.map(([x, y, z]): Vector => [z, x, y]),
        ...face.map(([x, y, z]): Vector => [y, z, x]),
    ];
}

export const MESHES: Record<Mesh, Vector[]> = {
    sphere: surface(28, 14, onSphere),
    box: [...facesOfBox(1), ...facesOfBox(-1)],
    tube: surface(6, 1, (u, v) => ring(u, 1, 2 * v - 1)),
    cylinder: surface(28, 1, (u, v) => ring(u, 1, 2 * v - 1)),
    bead: surface(10, 6, onSphere),
};
