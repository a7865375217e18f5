// The part of a build that needs Deno. runtime.py runs it in a copy of this folder: pack.ts JOB OUT [IN].
import { join } from "node:path";

const JOBS: Record<string, (out: string, input: string) => Promise<void>> = { bundle, compile };
const [job, out, input] = Deno.args;
await JOBS[job](out, input);

/** The shell with its libraries, and the list of the packages that went into it. */
async function bundle(out: string): Promise<void> {
  const esbuild = await import("esbuild");
  const shared = {
    bundle: true,
    minify: true,
    format: "esm",
    target: "es2022",
    metafile: true,
    legalComments: "none",
    logLevel: "error",
    outdir: out,
    entryNames: "[name]-[hash]",
    chunkNames: "[name]-[hash]",
  } as const;
  const styles =
    '@import "@lumino/widgets/style/widget.css"; @import "@jupyter-widgets/controls/css/widgets.css";';
  await Deno.writeTextFile("widgets.css", styles);
  const results = await Promise.all([
    esbuild.build({ ...shared, entryPoints: ["main.ts", "widgets.css"], splitting: true }),
    esbuild.build({ ...shared, entryPoints: ["worker.ts"], external: ["node:*", "ws"] }),
  ]);
  await esbuild.stop();
  const used = results
    .flatMap(({ metafile }) => Object.values(metafile.outputs))
    .flatMap(({ inputs }) => Object.keys(inputs).filter((path) => inputs[path].bytesInOutput))
    .flatMap((path) => path.match(/^.*node_modules\/(@[^/]+\/)?[^/]+/)?.[0] ?? []);
  await Deno.writeTextFile(join(out, "packages.json"), JSON.stringify([...new Set(used)]));
}

/** Only the Python that will run a .pyc can make it. */
async function compile(out: string, input: string): Promise<void> {
  const { loadPyodide } = await import("pyodide");
  const python = await loadPyodide({ indexURL: input });
  python.FS.writeFile("/sources.zip", await Deno.readFile(out));
  python.runPython(await Deno.readTextFile(new URL("compile.py", import.meta.url)));
  await Deno.writeFile(out, python.FS.readFile("/compiled.zip"));
}
