/* What stays the same while a scene runs: its camera, its scale and its floor. The numbers are those of
 * render/scene/, so that the player looks like the pictures. */
import type { Body, Frame } from "./run.ts";
import {
    add,
    cross,
    distance,
    dot,
    normalise,
    perpendiculars,
    subtract,
    transform,
    type Vector,
} from "./vectors.ts";

export const TAN_HALF_FIELD_OF_VIEW = 0.364;
export const ASPECT_RATIO = 16 / 9;

export interface Stage {
    eye: Vector;
    target: Vector;
    right: Vector;
    up: Vector;
    back: Vector;
    radius: number /* m; roughly how far from the target the camera sees */;
    floorHeight: number;
}

export function isFloor(body: Body): boolean {
    return body.shape === "plane" && body.size[1] > 0.999;
}

/* A box gets room to tip onto an edge, and so does any other body whose triangles do not say how low it is. */
function bottomOf({ shape, size, position, rotation, model, particles }: Body): number {
    const points =
        shape === "soft"
            ? particles
            : shape === "mesh"
              ? (model?.vertices ?? []).map((vertex) => add(position, transform(rotation, vertex)))
              : [];
    const guess = position[1] - (shape === "sphere" ? 1 : 1.5) * size[1];
    return points.reduce((lowest, point) => Math.min(lowest, point[1]), points[0]?.[1] ?? guess);
}

function floorHeightOf(first: Frame, target: Vector, radius: number): number {
    const floor = first.bodies.find(isFloor);
    const bottoms = first.bodies.filter((body) => body.shape !== "plane").map(bottomOf);
    return floor?.position[1] ?? Math.min(target[1] - 0.3 * radius, ...bottoms) - 0.02 * radius;
}

export function stageOf(wantedEye: Vector, target: Vector, first: Frame): Stage {
    const eye: Vector =
        distance(wantedEye, target) > 0.05 ? wantedEye : [target[0] + 5.5, target[1] + 5, target[2] + 13];
    const back = normalise(subtract(eye, target));
    const [right] = perpendiculars(back);
    const radius = 0.65 * distance(eye, target);
    const floorHeight = floorHeightOf(first, target, radius);
    return { eye, target, right, up: cross(back, right), back, radius, floorHeight };
}

/* The point's place in the view, from 0 to 1 rightward and downward. It has none if it is behind the camera. */
export function project(stage: Stage, point: Vector): [number, number] | undefined {
    const offset = subtract(point, stage.eye);
    const height = -2 * dot(offset, stage.back) * TAN_HALF_FIELD_OF_VIEW;
    if (height <= 0) {
        return undefined;
    }
    return [0.5 + dot(offset, stage.right) / (height * ASPECT_RATIO), 0.5 - dot(offset, stage.up) / height];
}
