/* The few facts that the loader must read from a WebAssembly file by itself, because browsers do not tell them, and
 * removing the parts that it can do without.
 *
 * Side modules are described in "WebAssembly Dynamic Linking", in WebAssembly's tool conventions. */
import { type Bytes, joinBytes, textOf } from "../system/bytes.ts";

class Reader {
    constructor(
        private readonly bytes: Uint8Array,
        public offset = 0,
    ) {}

    get isAtEnd(): boolean {
        return this.offset >= this.bytes.length;
    }

    /** Numbers are stored in LEB128: seven bits to a byte, with the top bit set in all but the last. */
    number(): number {
        let value = 0;
        for (let scale = 1; ; scale *= 128) {
            const byte = this.bytes[this.offset++] ?? 0;
            value += (byte % 128) * scale;
            if (byte < 128) {
                return value;
            }
        }
    }

    /** A section, or a part of one, starts with its kind and its size. Moves to the contents of the wanted one. */
    findSection(kind: number): this {
        while (!this.isAtEnd) {
            const [found, size] = [this.number(), this.number()];
            if (found === kind) {
                return this;
            }
            this.offset += size;
        }
        throw new Error("The module lacks a section that every side module has.");
    }

    string(): string {
        const length = this.number();
        this.offset += length;
        return textOf(this.bytes.subarray(this.offset - length, this.offset));
    }
}

export interface SideModuleLayout {
    /** The bytes that it needs for its variables, and their alignment. */
    readonly memorySize: number;
    readonly memoryAlignment: number;
    /** The entries that it needs in the table of function pointers. */
    readonly tableSize: number;
    /** The name by which stack traces call it. */
    readonly name: string;
    /** Stack traces count from the start of the file, but debugging data counts from here. */
    readonly codeOffset: number;
}

const FILE_HEADER_SIZE = 8;
const CUSTOM_SECTION = 0;
const CODE_SECTION = 10;
const MEMORY_INFO = 1;
const MODULE_NAME = 0;

export function readLayout(module: WebAssembly.Module, bytes: Uint8Array): SideModuleLayout {
    const customSection = (name: string): Reader =>
        new Reader(new Uint8Array(WebAssembly.Module.customSections(module, name)[0] ?? new ArrayBuffer(0)));
    const memoryInfo = customSection("dylink.0").findSection(MEMORY_INFO);
    return {
        memorySize: memoryInfo.number(),
        memoryAlignment: 2 ** memoryInfo.number(),
        tableSize: memoryInfo.number(),
        name: customSection("name").findSection(MODULE_NAME).string(),
        codeOffset: new Reader(bytes, FILE_HEADER_SIZE).findSection(CODE_SECTION).offset,
    };
}

/** Drops the line numbers, the files' names and the helpers' names, which are all in custom sections. Only the two
 * that readLayout() needs are left, and "name" keeps nothing but the module's own name. */
export function withoutDebugInformation(bytes: Bytes): Bytes {
    const kept: Uint8Array[] = [bytes.subarray(0, FILE_HEADER_SIZE)];
    for (const reader = new Reader(bytes, FILE_HEADER_SIZE); !reader.isAtEnd; ) {
        const start = reader.offset;
        const [kind, size] = [reader.number(), reader.number()];
        const contents = reader.offset;
        const name = kind === CUSTOM_SECTION ? reader.string() : undefined;
        if (name === "name") {
            reader.findSection(MODULE_NAME).string();
            // The name is that of a file in the module cache, so the new size fits into a single byte.
            kept.push(Uint8Array.of(kind, reader.offset - contents), bytes.subarray(contents, reader.offset));
        } else if (name === undefined || name === "dylink.0") {
            kept.push(bytes.subarray(start, contents + size));
        }
        reader.offset = contents + size;
    }
    return joinBytes(kept);
}
