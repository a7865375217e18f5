/** Run by the build, in a copy of this folder: bundles the shell into `out`. */

import * as esbuild from "esbuild";

const SETTINGS = {
  bundle: true,
  minify: true,
  format: "esm",
  target: "es2022",
  metafile: true,
  legalComments: "none",
  logLevel: "error",
  outdir: "out",
} as const;

await Deno.writeTextFile(
  "widgets.css",
  '@import "@lumino/widgets/style/widget.css"; @import "@jupyter-widgets/controls/css/widgets.css";',
);
const bundles = await Promise.all([
  esbuild.build({
    ...SETTINGS,
    entryPoints: ["main.ts", "widgets.css"],
    entryNames: "[name]-[hash]",
    splitting: true,
  }),
  esbuild.build({ ...SETTINGS, entryPoints: ["worker.ts"], external: ["node:*", "ws"] }),
]);
await esbuild.stop();

const bundled = bundles
  .flatMap(({ metafile }) => Object.values(metafile.outputs))
  .flatMap(({ inputs }) => Object.keys(inputs).filter((path) => inputs[path].bytesInOutput))
  .filter((path) => path.startsWith("node_modules/"));
const packages = Map.groupBy(bundled.sort(), (path) => path.match(/.*node_modules\/(@[^/]+\/)?[^/]+/)![0]);
await Deno.writeTextFile("out/licences.json", JSON.stringify([...packages].map((each) => licence(...each))));

/** A package's terms. Jupyter's packages hold no such file, and have their notices in their sources. */
function licence(folder: string, sources: string[]): string {
  const read = Deno.readTextFileSync;
  const { name, version, license } = JSON.parse(read(`${folder}/package.json`));
  const files = [...Deno.readDirSync(folder)].filter(({ name }) => /^(licen[cs]e|notice)/i.test(name));
  const notices = new Set(sources.flatMap((path) => read(path).match(/Copyright \(c\).*/g) ?? []));
  const terms = files.length
    ? files.map(({ name }) => read(`${folder}/${name}`))
    : [...notices, `The terms: https://spdx.org/licenses/${license}.html`];
  return [`${name} ${version}, from npm (${license})\n`, ...terms].join("\n");
}
