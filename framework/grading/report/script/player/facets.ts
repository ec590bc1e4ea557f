/* Turns a model's triangles into corners for the vertex shader. It is a simpler render/bodies/facets.c: a
 * surface is either flat or smooth as a whole, and only a flat one has lines along its edges. */
import type { Model } from "./run.ts";
import { cross, dot, length, normalise, subtract, type Vector, ZERO } from "./vectors.ts";

export const NUMBERS_PER_CORNER = 9; /* its position, its normal, and its pattern */
const MIN_FLAT_COSINE = 0.999;
const STRIPES = 13;
const MAX_BLOWN_UP_TRIANGLES = 30;

/* The normals are as long as twice their triangles' areas. */
function normalsOfTriangles({ triangles }: Model, positions: Vector[]): Vector[] {
    const corner = (index: number) => positions[triangles[index] ?? 0] ?? ZERO;
    const normals = [];
    for (let i = 0; i < triangles.length; i += 3) {
        normals.push(cross(subtract(corner(i + 1), corner(i)), subtract(corner(i + 2), corner(i))));
    }
    return normals;
}

/* Each part of the pattern falls to 0 along one edge of the triangle, unless the face goes on beyond it. */
export function flatFacets(model: Model): Float32Array {
    const { triangles, vertices } = model;
    const normals = normalsOfTriangles(model, vertices).map(normalise);
    const normalAt = (corner: number) => normals[Math.floor(corner / 3)] ?? ZERO;
    const vertexAfter = (corner: number, steps: number) =>
        triangles[corner - (corner % 3) + ((corner + steps) % 3)];
    const edgeOpposite = (corner: number, from: number, to: number) =>
        `${vertexAfter(corner, from)} ${vertexAfter(corner, to)}`;
    const normalOfEdge = new Map(
        triangles.map((_, corner) => [edgeOpposite(corner, 1, 2), normalAt(corner)]),
    );
    const isInsideFace = (corner: number) =>
        dot(normalAt(corner), normalOfEdge.get(edgeOpposite(corner, 2, 1)) ?? ZERO) > MIN_FLAT_COSINE;
    return new Float32Array(
        triangles.flatMap((vertex, corner) => {
            const pattern = [0, 1, 2].map((i) =>
                Number(i === corner % 3 || isInsideFace(corner - (corner % 3) + i)),
            );
            return [...(vertices[vertex] ?? ZERO), ...normalAt(corner), ...pattern];
        }),
    );
}

/* Where each vertex of the model is, counted in stripes along each axis. No side lies between two stripes. */
function patternOf({ vertices }: Model): Vector[] {
    const stripesAlong = (axis: 0 | 1 | 2) => {
        const lowest = vertices.reduce((least, vertex) => Math.min(least, vertex[axis]), Infinity);
        const size = vertices.reduce((most, vertex) => Math.max(most, vertex[axis] - lowest), 0.05);
        return (vertex: Vector) => 0.05 + ((STRIPES - 0.1) * (vertex[axis] - lowest)) / size;
    };
    const [x, y, z] = [stripesAlong(0), stripesAlong(1), stripesAlong(2)];
    return vertices.map((vertex) => [x(vertex), y(vertex), z(vertex)]);
}

/* A vertex's normal is the sum of its triangles' normals. The shader gives it length 1. */
function numbersOfVertices(model: Model, positions: Vector[], normals: Vector[]): Float32Array {
    const numbers = new Float32Array(NUMBERS_PER_CORNER * positions.length);
    const addAt = (at: number, vector: Vector = ZERO) => {
        for (let axis = 0; axis < 3; axis++) {
            numbers[at + axis] = (numbers[at + axis] ?? 0) + (vector[axis] ?? 0);
        }
    };
    patternOf(model).forEach((pattern, vertex) => {
        addAt(NUMBERS_PER_CORNER * vertex, positions[vertex]);
        addAt(NUMBERS_PER_CORNER * vertex + 6, pattern);
    });
    model.triangles.forEach((vertex, corner) => {
        addAt(NUMBERS_PER_CORNER * vertex + 3, normals[Math.floor(corner / 3)]);
    });
    return numbers;
}

/* When a cloth blows up, each of its triangles may fill the view, and drawing them all could stall the browser. So
 * only a few of those that are larger than `maxArea` are kept. */
export function smoothFacets(model: Model, positions: Vector[], maxArea = Infinity): Float32Array {
    const normals = normalsOfTriangles(model, positions);
    const ofVertices = numbersOfVertices(model, positions, normals);
    let blownUp = 0;
    const isKept = normals.map(
        (normal) => length(normal) / 2 < maxArea || blownUp++ < MAX_BLOWN_UP_TRIANGLES,
    );
    const numbers = new Float32Array(NUMBERS_PER_CORNER * model.triangles.length);
    let count = 0;
    model.triangles.forEach((vertex, corner) => {
        for (let i = 0; i < NUMBERS_PER_CORNER && isKept[Math.floor(corner / 3)]; i++) {
            numbers[count++] = ofVertices[NUMBERS_PER_CORNER * vertex + i] ?? 0;
        }
    });
    return numbers.subarray(0, count);
}
