/* Reads what base/serialiser.c has written in its delta encoding. */
import type { Vector } from "./vectors.ts";

export const UNIT = 1e-3; /* a run's numbers are multiples of this, unless its layout says otherwise */
const LONGEST_RUN_OF_ZEROS = 48;

const fromZigzag = (zigzag: number): number => (zigzag % 2 === 0 ? zigzag / 2 : -(zigzag + 1) / 2);

export class DeltaReader {
    private at = 0;
    private pendingZeros = 0;
    private columns: { value: number; change: number }[] = [];
    private nextColumn = 0;
    private readonly bytes: string;

    constructor(bytes: string) {
        this.bytes = bytes;
    }

    startTable(): void {
        this.columns = [];
        this.nextColumn = 0;
    }

    startRow(): void {
        this.nextColumn = 0;
    }

    integer(): number {
        const column = this.columns[this.nextColumn++];
        if (column === undefined) {
            const value = this.delta();
            this.columns.push({ value, change: 0 });
            return value;
        }
        column.change += this.delta();
        column.value += column.change;
        return column.value;
    }

    number(unit = UNIT): number {
        return this.integer() * unit;
    }

    vector(unit = UNIT): Vector {
        return [this.number(unit), this.number(unit), this.number(unit)];
    }

    /* Numbers in the exponential Golomb code, whose bits fill each byte from its lowest end. */
    smallNumbers(count: number): number[] {
        let byte = 0;
        let bitsRead = 0;
        const bit = () => {
            byte = bitsRead++ % 8 === 0 ? this.byte() : byte >> 1;
            return byte & 1;
        };
        return Array.from({ length: count }, () => {
            let zeros = 0;
            while (bit() === 0) {
                zeros++;
            }
            let code = 1;
            while (zeros-- > 0) {
                code = 2 * code + bit();
            }
            return fromZigzag(code - 1);
        });
    }

    oneOf<T>(choices: readonly [T, ...T[]]): T {
        return choices[this.integer()] ?? choices[0];
    }

    list<T>(readItem: (reader: DeltaReader) => T): T[] {
        return Array.from({ length: this.integer() }, () => readItem(this));
    }

    private delta(): number {
        if (this.pendingZeros === 0) {
            const token = this.varint();
            if (token > LONGEST_RUN_OF_ZEROS) {
                return fromZigzag(token - LONGEST_RUN_OF_ZEROS);
            }
            this.pendingZeros = token;
        }
        this.pendingZeros--;
        return 0;
    }

    private varint(): number {
        let number = 0;
        for (let weight = 1; ; weight *= 128) {
            const byte = this.byte();
            number += (byte % 128) * weight;
            if (byte < 128) {
                return number;
            }
        }
    }

    private byte(): number {
        if (this.at >= this.bytes.length) {
            throw new Error("The file of this run is cut short.");
        }
        return this.bytes.charCodeAt(this.at++);
    }
}
