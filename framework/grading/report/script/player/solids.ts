/* Turns a frame into solids: unit spheres, boxes and tubes, each with its own matrix, position and colour. */
import type { Body, Frame, Link, Mark } from "./run.ts";
import { isFloor, type Stage } from "./stage.ts";
import {
    add,
    distance,
    dot,
    type Matrix,
    mix,
    normalise,
    perpendiculars,
    scale,
    subtract,
    UP,
    type Vector,
} from "./vectors.ts";

export type Mesh = "sphere" | "box" | "tube";

export interface Solid {
    mesh: Mesh;
    matrix: Matrix;
    position: Vector;
    colour: Vector;
}

const rgb = (hex: number): Vector => scale([hex >> 16, (hex >> 8) & 255, hex & 255], 1 / 255);

/* These are the colours of render/palette.c. */
const BODY_COLOURS = [0xdb8ab7, 0xf2a616, 0x56b4e9, 0x14b086, 0xf0e442, 0x1a80c4, 0xe46a14].map(rgb);
const LINK_COLOURS = { spring: rgb(0x566273), rope: rgb(0xa9773c), rod: rgb(0x9aa4b2) };
export const FIXED = rgb(0x97a1af);
const SKETCH = rgb(0x34404f);
export const SKY = rgb(0xf5f7fb);

const MAX_STRETCH = 3; /* a matrix that stretches more is scaled down, or one body could fill the view */
const MAX_LINKS_WITH_COILS = 120;

function colourOf(body: Body): Vector {
    const colour =
        body.canMove || body.colour !== 0 ? BODY_COLOURS[body.colour % BODY_COLOURS.length] : FIXED;
    return mix(colour ?? FIXED, SKY, body.isAsleep ? 0.45 : 0);
}

function solidOfBody(body: Body): Solid {
    const stretch = Math.hypot(...body.rotation.flat()) / Math.sqrt(3);
    const column = (i: 0 | 1 | 2) =>
        scale(body.rotation[i], body.size[i] * Math.min(1, MAX_STRETCH / stretch));
    return {
        mesh: body.shape === "box" ? "box" : "sphere",
        matrix: [column(0), column(1), column(2)],
        position: body.position,
        colour: colourOf(body),
    };
}

function tubesAlong(points: Vector[], radius: number, colour: Vector): Solid[] {
    return points.slice(1).map((to, i) => {
        const from = points[i] ?? to;
        const half = scale(subtract(to, from), 0.5);
        const [across, along] = perpendiculars(half);
        const matrix: Matrix = [scale(across, radius), scale(along, radius), half];
        return { mesh: "tube", matrix, position: add(from, half), colour };
    });
}

/* `offset` gives the distance from the straight line, for a fraction of the way along the link. */
function curve(link: Link, segments: number, offset: (fraction: number) => Vector): Vector[] {
    return Array.from({ length: segments + 1 }, (_, i) =>
        add(mix(link.from, link.to, i / segments), offset(i / segments)),
    );
}

/* A slack rope hangs in a parabola. It also bows sideways, or the slack of an upright one would not show. */
function pathOfRope(rope: Link): Vector[] {
    const depth = 0.45 * Math.sqrt((0.997 * rope.restLength) ** 2 - distance(rope.from, rope.to) ** 2);
    if (!(depth > 0)) {
        return [rope.from, rope.to];
    }
    const steepness = Math.abs(rope.to[1] - rope.from[1]) / rope.restLength;
    const sag = scale(normalise([0.7 * steepness, -1, 0]), depth);
    return curve(rope, 12, (t) => scale(sag, 4 * t * (1 - t)));
}

function pathOfSpring(spring: Link, stage: Stage): Vector[] {
    const turns = 9;
    const radius = Math.min(0.075 * (spring.restLength || stage.radius), 0.013 * stage.radius);
    const [across, along] = perpendiculars(subtract(spring.to, spring.from));
    return curve(spring, 8 * turns, (t) => {
        const angle = 2 * Math.PI * turns * t;
        const width = radius * Math.min(1, 12 * t, 12 * (1 - t));
        return add(scale(across, width * Math.cos(angle)), scale(along, width * Math.sin(angle)));
    });
}

/* Links are thicker than in the pictures, so that they show from the back of a lecture hall. */
function solidsOfLink(link: Link, stage: Stage, withCoils: boolean): Solid[] {
    const colour = LINK_COLOURS[link.kind];
    if (link.kind === "rope") {
        return tubesAlong(pathOfRope(link), 0.004 * stage.radius, colour);
    }
    if (link.kind === "spring") {
        return tubesAlong(
            withCoils ? pathOfSpring(link, stage) : [link.from, link.to],
            0.0025 * stage.radius,
            colour,
        );
    }
    return tubesAlong([link.from, link.to], 0.005 * stage.radius, colour);
}

function solidsOfMark(mark: Mark, stage: Stage): Solid[] {
    if (mark.kind !== "arrow") {
        return mark.kind === "line" ? tubesAlong([mark.from, mark.to], 0.0015 * stage.radius, SKETCH) : [];
    }
    const direction = normalise(subtract(mark.to, mark.from));
    const head = Math.min(0.03 * stage.radius, distance(mark.from, mark.to) / 2);
    const neck = subtract(mark.to, scale(direction, head));
    const barb = scale(
        add(scale(stage.up, dot(direction, stage.right)), scale(stage.right, -dot(direction, stage.up))),
        head / 2,
    );
    return [
        [mark.from, mark.to],
        [add(neck, barb), mark.to, subtract(neck, barb)],
    ].flatMap((points) => tubesAlong(points, 0.0025 * stage.radius, SKETCH));
}

function solidsOfLinks(links: Link[], frame: Frame, stage: Stage): Solid[] {
    return links.flatMap((link) => solidsOfLink(link, stage, frame.links.length <= MAX_LINKS_WITH_COILS));
}

export function solidsOf(frame: Frame, stage: Stage): Solid[] {
    return [
        ...frame.bodies.filter((body) => body.shape !== "plane").map(solidOfBody),
        ...solidsOfLinks(frame.links, frame, stage),
        ...frame.marks.flatMap((mark) => solidsOfMark(mark, stage)),
    ];
}

/* A plane is infinite, so a thin box near the middle of the scene stands for it. */
export function wallsOf(frame: Frame, stage: Stage): Solid[] {
    return frame.bodies
        .filter((body) => body.shape === "plane" && !isFloor(body))
        .map(({ size: normal, position }) => {
            const [across, along] = perpendiculars(normal);
            const thickness = 0.002 * stage.radius;
            const height = dot(subtract(stage.target, position), normal) + thickness;
            const reach = (Math.abs(dot(normal, UP)) > 0.5 ? 0.9 : 0.35) * stage.radius;
            return {
                mesh: "box",
                matrix: [scale(across, 0.42 * stage.radius), scale(along, reach), scale(normal, thickness)],
                position: subtract(stage.target, scale(normal, height)),
                colour: FIXED,
            };
        });
}

/* The parts of the reference that are visibly not where `frame` has them. */
export function ghostsOf(reference: Frame, frame: Frame, stage: Stage): Solid[] {
    const visible = 0.003 * stage.radius;
    const bodies = new Map(frame.bodies.map((body) => [body.id, body]));
    const hasMoved = (ghost: Body) => {
        const body = bodies.get(ghost.id);
        const turned = (i: 0 | 1 | 2) => ghost.size[i] * distance(ghost.rotation[i], body?.rotation[i] ?? UP);
        const turn = ghost.shape === "box" ? turned(0) + turned(1) + turned(2) : 0;
        return body === undefined || distance(ghost.position, body.position) + turn > visible;
    };
    const links = reference.links.filter((ghost, i) => {
        const link = frame.links[i];
        return (
            link === undefined || distance(ghost.from, link.from) + distance(ghost.to, link.to) > 2 * visible
        );
    });
    return [
        ...reference.bodies.filter((body) => body.shape !== "plane" && hasMoved(body)).map(solidOfBody),
        ...links.flatMap((link) => solidsOfLink(link, stage, false)),
    ];
}
