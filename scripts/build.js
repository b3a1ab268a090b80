// Bundles, minifies and lowers the sources into static/built/, for package.json's browserslist.
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import browserslist from "browserslist";
import * as esbuild from "esbuild";
import * as lightning from "lightningcss";

const BUILT = "static/built";
/** Each becomes a file named after the pattern's group. */
const ENTRIES = [
  /^game\/pages\/([\w-]+)\/main\.(?:js|css)$/,
  /^game\/.*\/([\w-]+\.kit)\.css$/,
  /^game\/coach\/(worker)\.js$/,
  /^site\/([\w-]+)\.(?:js|css)$/,
];
const BROWSERS = lightning.browserslistToTargets(browserslist());
// Lightning CSS packs a version into three bytes. Samsung Internet is a Chrome, and iOS a Safari.
const ENGINES = /** @type {const} */ (["chrome", "firefox", "safari"]).map((name) => {
  const version = BROWSERS[name] ?? 0;
  return `${name}${version >> 16}.${(version >> 8) & 255}`;
});

/** @param {string} folder @returns {string[]} */
const filesIn = (folder) =>
  fs
    .readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((name) => fs.statSync(path.join(folder, name)).isFile());

/** @param {string} filename */
const styles = (filename) =>
  `${lightning.bundle({ filename, minify: true, targets: BROWSERS }).code}`;

class Build {
  /** @type {Map<string, string>} */
  files = new Map();
  /** @type {Map<string, string>} The address of each part, by its source. */
  #parts = new Map();

  /**
   * One script with all that it imports. What it loads with `import()` becomes a part: a script
   * just as whole, so that nothing loads as a waterfall.
   * @param {string} source @param {string[]} importers
   */
  async script(source, importers = []) {
    if (importers.includes(source)) throw new Error(`${source} loads itself: ${importers}`);
    /** @param {esbuild.OnResolveArgs} found */
    const split = async (found) => {
      if (found.kind !== "dynamic-import") return;
      const part = path.resolve(found.resolveDir, found.path);
      return { path: await this.#part(part, [...importers, source]), external: true };
    };
    const { outputFiles } = await esbuild.build({
      entryPoints: [source],
      bundle: true,
      minify: true,
      write: false,
      charset: "utf8",
      // The site's own scripts and the worker are classic scripts.
      format: /site\/|worker\.js$/.test(path.relative("static", source)) ? "iife" : "esm",
      target: ENGINES,
      plugins: [{ name: "parts", setup: (build) => build.onResolve({ filter: /^\./ }, split) }],
    });
    return outputFiles[0].text;
  }

  /** @param {string} source @param {string[]} importers @returns {Promise<string>} */
  async #part(source, importers) {
    if (!this.#parts.has(source)) {
      const code = await this.script(source, importers);
      const hash = createHash("sha256").update(code).digest("hex").slice(0, 12);
      const name = `parts/${path.parse(source).name}.${hash}.js`;
      this.files.set(name, code);
      this.#parts.set(source, `/${BUILT}/${name}`);
    }
    return `${this.#parts.get(source)}`;
  }

  async all() {
    for (const file of filesIn("static")) {
      const name = ENTRIES.map((pattern) => file.match(pattern)?.[1]).find(Boolean);
      if (!name) continue;
      const [source, type] = [path.resolve("static", file), path.extname(file)];
      this.files.set(name + type, type === ".js" ? await this.script(source) : styles(source));
    }
    this.files.set("words.d.ts", `${execFileSync("python3", ["-m", "game.words"])}`);
    return this.files;
  }
}

/** @param {boolean} write whether to mend what is stale @returns {Promise<string[]>} what was */
async function build(write) {
  const files = await new Build().all();
  const old = new Set(fs.existsSync(BUILT) ? filesIn(BUILT) : []);
  const stale = [...new Set([...old, ...files.keys()])].filter(
    (name) => !old.has(name) || fs.readFileSync(`${BUILT}/${name}`, "utf8") !== files.get(name),
  );
  for (const name of write ? stale : []) {
    const [target, code] = [`${BUILT}/${name}`, files.get(name)];
    fs.mkdirSync(path.dirname(target), { recursive: true });
    if (code === undefined) fs.rmSync(target);
    else fs.writeFileSync(target, code);
  }
  return stale;
}

const rebuild = async () => console.log(`Built; ${(await build(true)).length} files changed.`);

if (process.argv.includes("--check")) {
  const stale = await build(false);
  if (stale.length) console.error(`Run scripts/build. Stale in ${BUILT}: ${stale.join(", ")}`);
  process.exitCode = stale.length && 1;
} else if (process.argv.includes("--watch")) {
  let queue = rebuild().catch(console.error);
  /** @type {NodeJS.Timeout | undefined} */
  let settling;
  for (const folder of ["static/game", "static/site", "game/words"]) {
    fs.watch(folder, { recursive: true }, () => {
      clearTimeout(settling);
      settling = setTimeout(() => {
        queue = queue.then(rebuild).catch(console.error);
      }, 50);
    });
  }
} else await rebuild();
