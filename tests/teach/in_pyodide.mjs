// Runs FOLDER/GAME/tests.py on each file of FOLDER/GAME/*/ under Pyodide, and prints the outputs as a JSON array.
// A program named plain is also run as a notebook's cells, which must give the same output.
// Usage: node in_pyodide.mjs NODE_MODULES FOLDER FILE...
import { dirname } from "node:path";
import { pathToFileURL } from "node:url";

// Node would print the whole of Pyodide's source with the error.
process.on("uncaughtException", (error) => {
  console.error(String(error.stack).slice(0, 5000));
  process.exit(1);
});

const [modules, folder, ...files] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(`${modules}/pyodide/pyodide.mjs`));
let output = "";
const pyodide = await loadPyodide({ stdout: (line) => (output += `${line}\n`) });
pyodide.FS.mkdirTree(folder);
pyodide.FS.mount(pyodide.FS.filesystems.NODEFS, { root: folder }, folder);
pyodide.runPython('import os, sys; sys.path.append("")');
let currentGame = "";

function enter(game) {
  if (game === currentGame) return;
  currentGame = game;
  pyodide.runPython(`os.chdir(${JSON.stringify(game)}); sys.modules.pop("tests", None); import tests`);
}

function outputOf(code, globals) {
  output = "";
  pyodide.runPython(code, { globals });
  return output;
}

const outputs = files.map((file) => {
  enter(dirname(dirname(file)));
  const path = JSON.stringify(file);
  const ofFile = outputOf(
    `try:\n  tests.run_command([${path}])\nexcept SystemExit:\n  pass`, pyodide.globals);
  if (!file.includes("/plain/")) return ofFile;
  const cells = pyodide.toPy({ __name__: "cells" });
  const ofCells = outputOf(
    `exec(open(${path}).read().replace("__main__", "never"))\nimport tests\ntests.tester()`, cells);
  return ofCells === ofFile ? ofFile : `The notebook differs: ${ofCells.replaceAll("\n", " | ")}`;
});
console.log(JSON.stringify(outputs));
