/** Run by the build: only the Python that will run a .pyc can make it. */

import { loadPyodide } from "pyodide";

const python = await loadPyodide({ indexURL: "node_modules/pyodide" });
python.FS.writeFile("/sources.zip", await Deno.readFile("sources.zip"));
python.runPython(await Deno.readTextFile("compile.py"));
await Deno.writeFile("out/compiled.zip", python.FS.readFile("/compiled.zip"));
