/* The licence notices of all that a site or an exported page holds of other people's work. */
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

/** Each of these is in the site's programs. The notice is taken from Debian's package of the same software. */
const SYSTEM_SOFTWARE: Readonly<Record<string, string>> = {
    "LLVM, Clang and LLD": "libllvm19",
    "wasi-libc and musl": "wasi-libc",
    cglm: "libcglm-dev",
    stb_truetype: "libstb-dev",
    "The DejaVu fonts": "fonts-dejavu-core",
};

/** The compiler's package has the code of these inside its own script. */
const BUNDLED_BY_OTHERS = ["nanotar"];

function section(title: string, notice: string): string {
    return `${"=".repeat(78)}\n${title}\n${"=".repeat(78)}\n\n${notice.trim()}\n`;
}

function packageNotice(name: string): string {
    const folder = join("node_modules", name);
    const about = JSON.parse(readFileSync(join(folder, "package.json"), "utf8")) as Record<string, unknown>;
    const file = readdirSync(folder).find((each) => /^licen[cs]e/i.test(each));
    const notice = file
        ? readFileSync(join(folder, file), "utf8")
        : `By ${about.author}, under the ${about.license} licence. The package holds no text of it; see ${about.homepage}.`;
    return section(`${name} ${about.version}`, notice);
}

function systemNotice([title, debianPackage]: [string, string]): string {
    const file = `/usr/share/doc/${debianPackage}/copyright`;
    if (!existsSync(file)) {
        throw new Error(
            `the site must carry the licence of ${title}, but ${file} is missing. Install ${debianPackage} with its documentation.`,
        );
    }
    return readFileSync(file, "utf8");
}

export function licenceNotices(packages: readonly string[]): string {
    const system = Object.entries(SYSTEM_SOFTWARE).map((entry) => section(entry[0], systemNotice(entry)));
    // Debian's notices refer to this text, and do not repeat it.
    const apache = section(
        "The Apache License, version 2.0",
        readFileSync("/usr/share/common-licenses/Apache-2.0", "utf8"),
    );
    const bundled = [...new Set([...packages, ...BUNDLED_BY_OTHERS])].map(packageNotice);
    return [
        "The following software and fonts are included, under these licences.\n",
        ...system,
        apache,
        ...bundled,
    ].join("\n");
}
