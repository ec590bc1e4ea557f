/* Bundling the page's TypeScript and its style sheets. */
import { basename } from "node:path";
import { type BuildOptions, build, type Metafile } from "esbuild";
import { ASSETS_FOLDER, type Output } from "./output.ts";

const SOURCES = "framework/web";

const OPTIONS = {
    bundle: true,
    minify: true,
    write: false,
    metafile: true,
    format: "esm",
    target: ["chrome109", "firefox114", "safari16.4"],
    outdir: ASSETS_FOLDER,
    entryNames: "[name]-[hash]",
    // licences.txt has the notices.
    legalComments: "none",
    // Every browser that the page runs in takes the first of KaTeX's three formats of fonts.
    loader: { ".woff2": "file", ".woff": "empty", ".ttf": "empty" },
    // The compiler's package imports this only when it runs under Node.js.
    external: ["node:fs/promises"],
} satisfies BuildOptions;

export interface Bundles {
    readonly page: string;
    readonly styles: string;
    readonly workers: { readonly runner: string; readonly compiler: string };
    /** The script itself, which must have a fixed address. */
    readonly serviceWorker: string;
    /** The names of the packages that the bundles hold code of. */
    readonly packages: readonly string[];
    /** For an exported page, which holds the scripts and styles themselves and not their addresses. */
    readonly player: {
        readonly script: string;
        readonly styles: string;
        readonly runnerWorker: string;
        readonly packages: readonly string[];
    };
}

function packagesIn(...bundles: readonly { readonly metafile: Metafile }[]): string[] {
    const inputs = bundles.flatMap(({ metafile }) => Object.keys(metafile.inputs));
    const packages = inputs.flatMap((path) => /.*node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(path)?.[1] ?? []);
    return [...new Set(packages)].sort();
}

export async function addBundles(output: Output): Promise<Bundles> {
    const [page, compiler, runner, serviceWorker, player] = await Promise.all([
        build({ ...OPTIONS, entryPoints: { page: `${SOURCES}/page/main.tsx` }, splitting: true }),
        build({ ...OPTIONS, entryPoints: { compiler: `${SOURCES}/compiler/worker.ts` } }),
        build({ ...OPTIONS, entryPoints: { runner: `${SOURCES}/runner/worker.ts` }, format: "iife" }),
        build({ ...OPTIONS, entryPoints: [`${SOURCES}/service_worker.ts`], format: "iife" }),
        build({ ...OPTIONS, entryPoints: [`${SOURCES}/export/player/main.tsx`] }),
    ]);
    const urls = [page, compiler, runner]
        .flatMap(({ outputFiles }) => outputFiles)
        .map((file) => output.addHashed(basename(file.path), file.contents).url);
    const find = (name: string, ending: string): string =>
        urls.find((url) => url.startsWith(`${ASSETS_FOLDER}/${name}-`) && url.endsWith(ending)) ?? "";
    const playersText = (ending: string): string =>
        player.outputFiles.find(({ path }) => path.endsWith(ending))?.text ?? "";
    return {
        page: find("page", ".js"),
        styles: find("page", ".css"),
        workers: { runner: find("runner", ".js"), compiler: find("compiler", ".js") },
        serviceWorker: serviceWorker.outputFiles[0]?.text ?? "",
        packages: packagesIn(page, compiler, runner),
        player: {
            script: playersText(".js"),
            styles: playersText(".css"),
            runnerWorker: runner.outputFiles[0]?.text ?? "",
            packages: packagesIn(player, runner),
        },
    };
}
