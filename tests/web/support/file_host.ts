/* A plain file host on this computer. It sends no special headers, and compresses nothing. */
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join } from "node:path";

const TYPES: Readonly<Record<string, string>> = {
    ".html": "text/html",
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
};

export class FileHost {
    /** Requests for the paths that match are cut off, as by a broken network. */
    unreachable: RegExp | undefined;
    /** Requests for the paths that match get no answer. */
    stalled: RegExp | undefined;
    bytesSent = 0;
    origin = "";
    private readonly folders = new Map<string, string>();
    private readonly server = createServer((request, response) => this.answer(request, response));

    async start(): Promise<void> {
        await once(this.server.listen(0, "127.0.0.1"), "listening");
        this.origin = `http://127.0.0.1:${(this.server.address() as AddressInfo).port}`;
    }

    stop(): void {
        this.server.close();
        this.server.closeAllConnections();
    }

    /** The path is like "/games/lab/". Returns the site's address. */
    publish(folder: string, path: string): string {
        this.folders.set(path, folder);
        return this.origin + path;
    }

    private answer(request: IncomingMessage, response: ServerResponse): void {
        const path = new URL(request.url ?? "", this.origin).pathname.replace(/\/$/, "/index.html");
        const [prefix, folder] = [...this.folders].findLast(([each]) => path.startsWith(each)) ?? [];
        const file = prefix && folder && join(folder, decodeURIComponent(path.slice(prefix.length)));
        if (this.unreachable?.test(path)) {
            request.socket.destroy();
        } else if (!file || !existsSync(file)) {
            response.writeHead(404).end();
        } else if (!this.stalled?.test(path)) {
            const bytes = readFileSync(file);
            this.bytesSent += bytes.length;
            response
                .writeHead(200, { "Content-Type": TYPES[extname(file)] ?? "application/octet-stream" })
                .end(bytes);
        }
    }
}
