/* Turns a frame into solids: its bodies, its links and its sketch. */
import { gapBetween, solidsOfBody } from "./body_solids.ts";
import { type Body, type Frame, isJoint, type Link, type Mark } from "./run.ts";
import { bead, rgb, type Solid, tubesAlong } from "./solid.ts";
import { isFloor, type Stage } from "./stage.ts";
import {
    add,
    distance,
    dot,
    length,
    mix,
    normalise,
    perpendiculars,
    scale,
    subtract,
    UP,
    type Vector,
} from "./vectors.ts";

/* These are the colours of render/palette.c. */
const BODY_COLOURS = [0xdb8ab7, 0xf2a616, 0x56b4e9, 0x14b086, 0xf0e442, 0x1a80c4, 0xe46a14].map(rgb);
const SPRING = rgb(0x566273);
const ROPE = rgb(0xa9773c);
const ROD = rgb(0x9aa4b2);
const JOINT = rgb(0x1d2733);
const OPEN_JOINT = rgb(0xc24400);
export const FIXED = rgb(0x97a1af);
const SKETCH = rgb(0x34404f);
export const SKY = rgb(0xf5f7fb);

const MAX_LINKS_WITH_COILS = 120;

function colourOf(body: Body): Vector {
    const colour =
        body.canMove || body.colour !== 0 ? BODY_COLOURS[body.colour % BODY_COLOURS.length] : FIXED;
    return mix(colour ?? FIXED, SKY, body.isAsleep ? 0.45 : 0);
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
    if (link.kind === "rope") {
        return tubesAlong(pathOfRope(link), 0.004 * stage.radius, ROPE);
    }
    if (link.kind === "spring") {
        return tubesAlong(
            withCoils ? pathOfSpring(link, stage) : [link.from, link.to],
            0.0025 * stage.radius,
            SPRING,
        );
    }
    return isJoint(link) ? [] : tubesAlong([link.from, link.to], 0.005 * stage.radius, ROD);
}

/* A body that hangs from a joint outside it would seem to float, so it gets an arm. */
function armsOf(joint: Link, frame: Frame, stage: Stage): Solid[] {
    return [joint.from, joint.to].flatMap((anchor, i) => {
        const body = frame.bodies.find(({ id }) => id === joint.bodies[i]);
        const isOutside =
            body?.canMove &&
            distance(body.position, anchor) >
                length(body.size) + (body.shape === "capsule" ? body.size[0] : 0);
        return isOutside ? tubesAlong([body.position, anchor], 0.005 * stage.radius, ROD) : [];
    });
}

/* A dot and, for a hinge or a slider, its axis. If the joint has come apart, a red line joins its anchors. */
function symbolOf(joint: Link, stage: Stage): Solid[] {
    const size = 0.008 * stage.radius;
    const travel = joint.kind === "slider" ? dot(subtract(joint.to, joint.from), joint.axis) : 0;
    const along = (offset: number) => add(joint.from, scale(joint.axis, offset));
    const colour = distance(along(travel), joint.to) > size ? OPEN_JOINT : JOINT;
    return [
        bead(along(travel), size, colour),
        ...tubesAlong(
            [along(Math.min(travel, 0) - 3 * size), along(Math.max(travel, 0) + 3 * size)],
            0.35 * size,
            colour,
        ),
        ...tubesAlong([along(travel), joint.to], 0.5 * size, colour),
    ];
}

/* A joint usually lies inside its bodies, so these are drawn over them. */
export function jointsOf(frame: Frame, stage: Stage): Solid[] {
    return frame.links.filter(isJoint).flatMap((joint) => symbolOf(joint, stage));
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
        ...frame.bodies.flatMap((body) => solidsOfBody(body, colourOf(body), stage)),
        ...frame.links.filter(isJoint).flatMap((joint) => armsOf(joint, frame, stage)),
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
        return body === undefined || gapBetween(ghost, body) > visible;
    };
    const links = reference.links.filter((ghost, i) => {
        const link = frame.links[i];
        return (
            link === undefined || distance(ghost.from, link.from) + distance(ghost.to, link.to) > 2 * visible
        );
    });
    return [
        ...reference.bodies.filter(hasMoved).flatMap((body) => solidsOfBody(body, FIXED, stage)),
        ...links.flatMap((link) => solidsOfLink(link, stage, false)),
    ];
}
