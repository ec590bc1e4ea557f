/* Draws a frame into a canvas. The solids are drawn with WebGL, and then copied below the labels. */
import { NUMBERS_PER_CORNER } from "./facets.ts";
import { drawLabels } from "./labels.ts";
import { MESHES } from "./meshes.ts";
import type { Frame } from "./run.ts";
import { FRAGMENT_SHADER, MAX_PLANES, MESH_NUMBERS, STYLES, VERTEX_SHADER } from "./shaders.ts";
import type { Facets, Mesh, Solid } from "./solid.ts";
import { FIXED, ghostsOf, jointsOf, SKY, solidsOf, wallsOf } from "./solids.ts";
import { ASPECT_RATIO, type Stage } from "./stage.ts";
import { dot, ZERO } from "./vectors.ts";

const MAX_WIDTH = 1920; /* pixels */
const VECTORS_PER_SOLID = 5; /* three columns, the position and the colour */
const CORNER_LOCATIONS = [0, 6, 7]; /* the vertex shader's inputs for a corner's three vectors */

function linkProgram(gl: WebGL2RenderingContext): WebGLProgram {
    const program = gl.createProgram();
    for (const [type, source] of [
        [gl.VERTEX_SHADER, VERTEX_SHADER],
        [gl.FRAGMENT_SHADER, FRAGMENT_SHADER],
    ] as const) {
        const shader = gl.createShader(type);
        if (shader !== null) {
            gl.shaderSource(shader, source);
            gl.compileShader(shader);
            gl.attachShader(program, shader);
        }
    }
    gl.linkProgram(program);
    if (!gl.getProgramParameter(program, gl.LINK_STATUS)) {
        throw new Error(`This browser cannot draw the run: ${gl.getProgramInfoLog(program)}`);
    }
    return program;
}

function floorOf(stage: Stage): Solid {
    const size = 1.6 * stage.radius;
    const position = [stage.target[0], stage.floorHeight, stage.target[2]] as const;
    return { mesh: "box", matrix: [[size, 0, 0], ZERO, [0, 0, size]], position, colour: SKY };
}

function groupedByMesh(solids: Solid[]): Map<Mesh | Facets, Solid[]> {
    const groups = new Map<Mesh | Facets, Solid[]>();
    for (const solid of solids) {
        const group = groups.get(solid.mesh) ?? [];
        group.push(solid);
        groups.set(solid.mesh, group);
    }
    return groups;
}

export class Painter {
    private readonly gl: WebGL2RenderingContext;
    private readonly program: WebGLProgram;
    private readonly solidBuffer: WebGLBuffer;
    private readonly facetBuffer: WebGLBuffer;
    private readonly meshBuffers = new Map<Mesh, WebGLBuffer>();

    constructor() {
        const gl = document.createElement("canvas").getContext("webgl2", { alpha: false });
        if (gl === null) {
            throw new Error("Playing a run needs WebGL 2, which is turned off in this browser.");
        }
        this.gl = gl;
        this.program = linkProgram(gl);
        gl.useProgram(this.program);
        gl.uniform3f(this.uniform("unmarked_colour"), ...FIXED);
        for (const mesh of Object.keys(MESHES) as Mesh[]) {
            const buffer = gl.createBuffer();
            gl.bindBuffer(gl.ARRAY_BUFFER, buffer);
            gl.bufferData(gl.ARRAY_BUFFER, new Float32Array(MESHES[mesh].flat()), gl.STATIC_DRAW);
            this.meshBuffers.set(mesh, buffer);
        }
        gl.enableVertexAttribArray(0);
        this.facetBuffer = gl.createBuffer();
        this.solidBuffer = gl.createBuffer();
        gl.bindBuffer(gl.ARRAY_BUFFER, this.solidBuffer);
        for (let i = 0; i < VECTORS_PER_SOLID; i++) {
            gl.enableVertexAttribArray(1 + i);
            gl.vertexAttribPointer(1 + i, 3, gl.FLOAT, false, 12 * VECTORS_PER_SOLID, 12 * i);
            gl.vertexAttribDivisor(1 + i, 1);
        }
        gl.enable(gl.DEPTH_TEST);
        gl.enable(gl.BLEND);
        gl.blendFunc(gl.SRC_ALPHA, gl.ONE_MINUS_SRC_ALPHA);
        gl.clearColor(...SKY, 1);
    }

    /* A browser may take the context away, for example when a projector is plugged in. */
    get isUsable(): boolean {
        return !this.gl.isContextLost();
    }

    paint(canvas: HTMLCanvasElement, stage: Stage, frame: Frame, ghost?: Frame): void {
        const gl = this.gl;
        const width = Math.max(1, Math.min(Math.round(canvas.clientWidth * devicePixelRatio), MAX_WIDTH));
        const height = Math.round(width / ASPECT_RATIO);
        for (const each of [canvas, gl.canvas]) {
            if (each.width !== width || each.height !== height) {
                Object.assign(each, { width, height });
            }
        }
        gl.viewport(0, 0, width, height);
        gl.depthMask(true);
        gl.clear(gl.COLOR_BUFFER_BIT | gl.DEPTH_BUFFER_BIT);
        this.setStage(stage);
        this.setPlanes(frame);

        /* The floor hides nothing, so a body that has fallen through it can still be seen. */
        const solids = solidsOf(frame, stage);
        this.draw("floor", [floorOf(stage)]);
        this.draw("shadow", solids);
        this.draw("lit", solids);
        this.draw("wall", wallsOf(frame, stage));
        this.draw("ghost", ghost === undefined ? [] : ghostsOf(ghost, frame, stage));
        gl.depthMask(true);
        gl.clear(gl.DEPTH_BUFFER_BIT);
        this.draw("lit", jointsOf(frame, stage));

        const context = canvas.getContext("2d");
        if (context !== null) {
            context.drawImage(gl.canvas, 0, 0);
            drawLabels(context, stage, frame);
        }
    }

    private uniform(name: string): WebGLUniformLocation | null {
        return this.gl.getUniformLocation(this.program, name);
    }

    private setStage(stage: Stage): void {
        const gl = this.gl;
        gl.uniform3f(this.uniform("eye"), ...stage.eye);
        gl.uniform3f(this.uniform("target"), ...stage.target);
        gl.uniformMatrix3fv(this.uniform("camera_axes"), false, [...stage.right, ...stage.up, ...stage.back]);
        gl.uniform1f(this.uniform("radius"), stage.radius);
        gl.uniform1f(this.uniform("floor_height"), stage.floorHeight);
    }

    /* A wall is cut off where it meets another plane. */
    private setPlanes(frame: Frame): void {
        const planes = frame.bodies.filter((body) => body.shape === "plane").slice(0, MAX_PLANES);
        const numbers = new Float32Array(4 * MAX_PLANES);
        numbers.set(planes.flatMap(({ size: normal, position }) => [...normal, -dot(normal, position)]));
        this.gl.uniform4fv(this.uniform("planes"), numbers);
    }

    /* These two get ready to draw something, and return its number of corners. */
    private selectMesh(mesh: Mesh): number {
        const gl = this.gl;
        gl.bindBuffer(gl.ARRAY_BUFFER, this.meshBuffers.get(mesh) ?? null);
        gl.vertexAttribPointer(0, 3, gl.FLOAT, false, 0, 0);
        for (const location of CORNER_LOCATIONS.slice(1)) {
            gl.disableVertexAttribArray(location);
        }
        gl.uniform1i(this.uniform("mesh"), MESH_NUMBERS[mesh]);
        return MESHES[mesh].length;
    }

    private selectFacets({ look, corners }: Facets): number {
        const gl = this.gl;
        gl.bindBuffer(gl.ARRAY_BUFFER, this.facetBuffer);
        gl.bufferData(gl.ARRAY_BUFFER, corners, gl.STREAM_DRAW);
        for (const [i, location] of CORNER_LOCATIONS.entries()) {
            gl.enableVertexAttribArray(location);
            gl.vertexAttribPointer(location, 3, gl.FLOAT, false, 4 * NUMBERS_PER_CORNER, 12 * i);
        }
        gl.uniform1i(this.uniform("mesh"), MESH_NUMBERS[look]);
        return corners.length / NUMBERS_PER_CORNER;
    }

    private draw(style: keyof typeof STYLES, solids: Solid[]): void {
        const gl = this.gl;
        gl.uniform1i(this.uniform("style"), STYLES[style]);
        gl.depthMask(style === "lit");
        for (const [mesh, batch] of groupedByMesh(solids)) {
            const numbers = batch.flatMap((solid) => [
                ...solid.matrix.flat(),
                ...solid.position,
                ...solid.colour,
            ]);
            gl.bindBuffer(gl.ARRAY_BUFFER, this.solidBuffer);
            gl.bufferData(gl.ARRAY_BUFFER, new Float32Array(numbers), gl.STREAM_DRAW);
            const corners = typeof mesh === "string" ? this.selectMesh(mesh) : this.selectFacets(mesh);
            gl.drawArraysInstanced(gl.TRIANGLES, 0, corners, batch.length);
        }
    }
}
