/* Turns a body of any shape into solids. */
import { flatFacets, smoothFacets } from "./facets.ts";
import type { Body, Model, Piece } from "./run.ts";
import { bead, type Facets, type Solid, tubesAlong } from "./solid.ts";
import type { Stage } from "./stage.ts";
import { add, distance, IDENTITY, type Matrix, scale, transform, UP, type Vector, ZERO } from "./vectors.ts";

const MAX_STRETCH = 3; /* a matrix that stretches more is scaled down, or one body could fill the view */

const rigidFacets = new WeakMap<Model, Facets>();

function withColumnsScaled(rotation: Matrix, size: Vector): Matrix {
    const stretch = Math.hypot(...rotation.flat()) / Math.sqrt(3);
    const column = (i: 0 | 1 | 2) => scale(rotation[i], size[i] * Math.min(1, MAX_STRETCH / stretch));
    return [column(0), column(1), column(2)];
}

/* A capsule is a cylinder between two spheres. The unit cylinder's axis is z, and a capsule's is y. */
function solidsOfPiece({ shape, size, position, rotation }: Piece, colour: Vector): Solid[] {
    const [x, y, z] = withColumnsScaled(rotation, size);
    if (shape !== "capsule") {
        return [{ mesh: shape === "box" ? "box" : "sphere", matrix: [x, y, z], position, colour }];
    }
    const matrix = withColumnsScaled(rotation, [size[0], size[0], size[0]]);
    const ends = [1, -1].map(
        (side): Solid => ({ mesh: "sphere", matrix, position: add(position, scale(y, side)), colour }),
    );
    return [...ends, { mesh: "cylinder", matrix: [z, x, y], position, colour }];
}

function solidsOfRigidModel(body: Body, model: Model, colour: Vector): Solid[] {
    const matrix = withColumnsScaled(body.rotation, [1, 1, 1]);
    const mesh: Facets =
        rigidFacets.get(model) ??
        (body.shape === "mesh"
            ? { look: "terrain", corners: smoothFacets(model, model.vertices) }
            : { look: "hull", corners: flatFacets(model) });
    rigidFacets.set(model, mesh);
    const pieces = model.pieces.flatMap((piece) => {
        const column = (i: 0 | 1 | 2) => transform(matrix, piece.rotation[i]);
        const position = add(body.position, transform(matrix, piece.position));
        return solidsOfPiece({ ...piece, position, rotation: [column(0), column(1), column(2)] }, colour);
    });
    return [{ mesh, matrix, position: body.position, colour }, ...pieces];
}

function solidsOfSoftBody({ particles }: Body, model: Model, colour: Vector, stage: Stage): Solid[] {
    if (model.triangles.length > 0) {
        const corners = smoothFacets(model, particles, (30 * stage.radius ** 2) / model.triangles.length);
        return [{ mesh: { look: "cloth", corners }, matrix: IDENTITY, position: ZERO, colour }];
    }
    const radius = Math.max(model.particleRadius, 0.008 * stage.radius);
    const end = (index: number) => particles[model.edges[index] ?? 0] ?? ZERO;
    const links = Array.from({ length: model.edges.length / 2 }, (_, i) => [end(2 * i), end(2 * i + 1)]);
    return [
        ...particles.map((particle) => bead(particle, radius, colour)),
        ...links.flatMap((ends) => tubesAlong(ends, 0.4 * radius, scale(colour, 0.7))),
    ];
}

export function solidsOfBody(body: Body, colour: Vector, stage: Stage): Solid[] {
    if (body.model === undefined) {
        return body.shape === "plane" ? [] : solidsOfPiece(body, colour);
    }
    return body.shape === "soft"
        ? solidsOfSoftBody(body, body.model, colour, stage)
        : solidsOfRigidModel(body, body.model, colour);
}

/* How far a ghost is from the real body. A turn counts only as far as it changes the outline. */
export function gapBetween(ghost: Body, body: Body): number {
    if (ghost.shape === "soft") {
        return ghost.particles.reduce(
            (most, particle, i) => Math.max(most, distance(particle, body.particles[i] ?? UP)),
            0,
        );
    }
    const turned = (i: 0 | 1 | 2) => ghost.size[i] * distance(ghost.rotation[i], body.rotation[i]);
    const turn = ghost.shape === "capsule" ? turned(1) : turned(0) + turned(1) + turned(2);
    return distance(ghost.position, body.position) + (ghost.shape === "sphere" ? 0 : turn);
}
