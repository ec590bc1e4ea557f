/* The little vector arithmetic that the player needs. */

export type Vector = readonly [number, number, number];
/* Three columns. */
export type Matrix = readonly [Vector, Vector, Vector];

export const ZERO: Vector = [0, 0, 0];
export const UP: Vector = [0, 1, 0];
export const IDENTITY: Matrix = [[1, 0, 0], UP, [0, 0, 1]];

export const add = (a: Vector, b: Vector): Vector => [a[0] + b[0], a[1] + b[1], a[2] + b[2]];
export const subtract = (a: Vector, b: Vector): Vector => [a[0] - b[0], a[1] - b[1], a[2] - b[2]];
export const scale = (a: Vector, factor: number): Vector => [a[0] * factor, a[1] * factor, a[2] * factor];
export const dot = (a: Vector, b: Vector): number => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
export const length = (a: Vector): number => Math.hypot(...a);
export const distance = (a: Vector, b: Vector): number => length(subtract(a, b));
export const normalise = (a: Vector): Vector => scale(a, 1 / (length(a) || 1));
export const mix = (a: Vector, b: Vector, fraction: number): Vector =>
    add(a, scale(subtract(b, a), fraction));

export function cross(a: Vector, b: Vector): Vector {
    return [a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]];
}

export function transform(matrix: Matrix, vector: Vector): Vector {
    return add(add(scale(matrix[0], vector[0]), scale(matrix[1], vector[1])), scale(matrix[2], vector[2]));
}

/* Two unit vectors at right angles to `direction` and to each other. The first is horizontal. */
export function perpendiculars(direction: Vector): [Vector, Vector] {
    const sideways = cross(UP, normalise(direction));
    const across: Vector = length(sideways) > 1e-3 ? normalise(sideways) : [1, 0, 0];
    return [across, normalise(cross(direction, across))];
}
