// Pyodide ships Python's library as source, and would spend most of its start compiling it.
import { existsSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { loadPyodide, version } from "pyodide";
import { output } from "./bundle.ts";

const COMPILE = `
import io, marshal, sys, zipfile
from importlib.util import MAGIC_NUMBER

archive = next(path for path in sys.path if path.endswith(".zip"))
loaded = {getattr(module, "__file__", "") for module in sys.modules.values()}
packed = io.BytesIO()
with zipfile.ZipFile(archive) as old, zipfile.ZipFile(packed, "w") as new:
    for entry in old.infolist():
        data, path = old.read(entry), f"{archive}/{entry.filename}"
        if path in loaded:
            entry.filename += "c"
            data = MAGIC_NUMBER + bytes(12) + marshal.dumps(compile(data, path, "exec"))
        new.writestr(entry, data)
packed.getvalue()
`;

/** The file of that library in which the modules that Pyodide starts with are compiled. */
export async function pythonLibrary(): Promise<string> {
  const file = resolve(output, "wasm", `python-${version}.zip`);
  if (!existsSync(file)) {
    const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0" } });
    writeFileSync(file, (pyodide.runPython(COMPILE) as { toJs: () => Uint8Array }).toJs());
  }
  return file;
}
