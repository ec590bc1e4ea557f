/* Loading a run's models and particles. course/geometry/stored_geometry.c explains their layout. */
import { type DeltaReader, UNIT } from "./delta_reader.ts";
import { type Body, hasModel, type Model, type Piece, SHAPES } from "./run.ts";
import type { Vector } from "./vectors.ts";

const VERTEX_UNIT = 1e-4;
const ROTATION_UNIT = 1e-5;
const INDEX_PERIOD = 6;

/* `last` has the points' coordinates in the last sample, in units, and is brought up to date. */
function readPoints(reader: DeltaReader, count: number, unit: number, last: number[]): Vector[] {
    const moves: number[] = [];
    for (const [i, error] of reader.smallNumbers(3 * count).entries()) {
        const move = 2 * (moves[i - 3] ?? 0) - (moves[i - 6] ?? 0) + error;
        moves.push(move);
        last[i] = (last[i] ?? 0) + move;
    }
    const coordinate = (i: number) => (last[i] ?? 0) * unit;
    return Array.from({ length: count }, (_, i) => [
        coordinate(3 * i),
        coordinate(3 * i + 1),
        coordinate(3 * i + 2),
    ]);
}

function readIndices(reader: DeltaReader, count: number): number[] {
    const indices: number[] = [];
    for (const step of reader.smallNumbers(count)) {
        indices.push((indices[indices.length - INDEX_PERIOD] ?? 0) + step);
    }
    return indices;
}

function readPiece(reader: DeltaReader): Piece {
    return {
        shape: reader.oneOf(SHAPES),
        size: reader.vector(VERTEX_UNIT),
        position: reader.vector(VERTEX_UNIT),
        rotation: [reader.vector(ROTATION_UNIT), reader.vector(ROTATION_UNIT), reader.vector(ROTATION_UNIT)],
    };
}

function readModel(reader: DeltaReader): Model {
    reader.startTable();
    const particleRadius = reader.number(VERTEX_UNIT);
    const [vertices, triangles, edges] = [reader.integer(), reader.integer(), reader.integer()];
    return {
        particleRadius,
        pieces: reader.list(readPiece),
        vertices: readPoints(reader, vertices, VERTEX_UNIT, []),
        triangles: readIndices(reader, 3 * triangles),
        edges: readIndices(reader, 2 * edges),
    };
}

export class GeometryReader {
    private readonly reader: DeltaReader;
    private readonly models: Model[];
    private readonly lastParticles: number[] = [];

    /* Reads the models, which come before the first sample. */
    constructor(reader: DeltaReader) {
        this.reader = reader;
        this.models = reader.list(readModel);
    }

    /* Reads the end of a sample, and gives its bodies their models and particles. */
    addTo(bodies: Body[]): void {
        const firstParticles = new Map<Body, number>();
        for (const body of bodies.filter(hasModel)) {
            body.model = this.models[this.reader.integer()];
            if (body.shape === "soft") {
                firstParticles.set(body, this.reader.integer());
            }
        }
        const particles = readPoints(this.reader, this.reader.integer(), UNIT, this.lastParticles);
        for (const [body, first] of firstParticles) {
            body.particles = particles.slice(first, first + (body.model?.vertices.length ?? 0));
        }
    }
}
