// What a pupil's code can reach, and what it can cost the others.
import assert from "node:assert/strict";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import type { Page } from "playwright-core";
import { pageTest } from "./harness.ts";
import { choose, folderOf, graded, opening, pageMarks, sample, samples, teachTest } from "./teach.ts";

const plain = sample("motus/correct/plain.py");

/** `calcule_score` alone, which is quick to grade. */
const scoreOnly = (...lines: string[]): string => `def calcule_score(*_):\n    ${lines.join("\n    ")}\n`;

/** The right program, but for that function, which is worth one point. */
const scoring = (...lines: string[]): string => `${plain}\n${scoreOnly(...lines)}`;

async function sheetOf(page: Page, name: string): Promise<string> {
  await page.locator("#tab-class").click();
  await page.getByRole("link", { name, exact: true }).click();
  return (await page.locator("#sheet", { hasText: new RegExp(`^${name} : `) }).textContent()) ?? "";
}

teachTest("a loop or a hog costs only its own function", async (page, context) => {
  const faults = {
    a_loop: [scoring("while True: pass"), /ne se termine pas/],
    b_deaf: [scoring("import signal", "signal.signal(2, signal.SIG_IGN)", "while True: pass"), /ne se termine pas/],
    c_memory: [scoring("return len(bytearray(900 << 20))"), /épuise la mémoire/],
    d_disk: [scoring("file = open('big', 'w')", "while True: file.write('x' * 10 ** 6)"), /No space left/],
    d_recursion: [scoring("return calcule_score()"), /RecursionError/],
    e_exit: [scoring("import os", "os._exit(0)"), /s'arrête brutalement/],
  } as const;
  const files = Object.fromEntries(Object.entries(faults).map(([name, [text]]) => [`${name}.py`, text]));
  await choose(page, "folder", folderOf(context, { ...files, "f_right.py": plain }));
  await graded(page);
  assert.deepEqual((await pageMarks(page)).map((line) => line.split("|")[1]), ["16", "16", "16", "16", "16", "16", "17"]);
  for (const [name, [, cause]] of Object.entries(faults)) assert.match(await sheetOf(page, name), cause);
});

teachTest("time that passes while Python does no work costs nothing", async (page, context) => {
  // The first call is held up for longer than a call may take, as by another program.
  const held = `${plain}
import os, time
del time.sleep, __import__("sys").modules["time"]
wait = __import__("time").sleep
right = calcule_score
def calcule_score(*arguments):
    if not os.path.exists("/tmp/held"):
        open("/tmp/held", "w").close()
        wait(2.3)
        for _ in range(1000): pass
    return right(*arguments)
`;
  await choose(page, "folder", folderOf(context, { "held.py": held }));
  await graded(page);
  assert.match((await pageMarks(page)).join(), /^held\|17\|/);

  // After a computer's sleep, every timer of the page is due at once.
  await page.evaluate("globalThis.later = setTimeout; setTimeout = (action) => later(action)");
  await choose(page, "files", join(samples, "motus/correct/plain.py"));
  await page.getByRole("link", { name: "plain", exact: true }).waitFor();
  await graded(page);
  assert.match((await pageMarks(page)).join(), /^held\|17\|.*,plain\|17\|/);
  await page.evaluate("void (setTimeout = later)");
});

teachTest("each pupil has a new interpreter, without the expected answers", async (page, context) => {
  const tracing = (name: string): string => `import builtins, gc, os
open("/tmp/${name}.pupil", "w").close()
builtins.pupils = getattr(builtins, "pupils", set()) | {"${name}"}
${scoreOnly(
    'cases = [one for one in gc.get_objects() if type(one) is dict and "returns" in one and "arguments" in one]',
    'return [len(cases), *builtins.pupils, *[file for file in os.listdir("/tmp") if file.endswith("pupil")]]')}`;
  // There are more of them than lanes, so some follow another.
  const names = ["a", "b", "c", "d"];
  await choose(page, "folder", folderOf(context, Object.fromEntries(names.map((name) => [`${name}.py`, tracing(name)]))));
  await graded(page);
  for (const name of names) assert((await sheetOf(page, name)).includes(`[0, '${name}', '${name}.pupil']`), name);
});

/** What a worker of the pupils' frame can do, whatever it has been made to run. */
async function probe(address: string): Promise<unknown> {
  const script = `(async () => {
    const fails = async (action) => { try { await action(); return false; } catch { return true; } };
    const socket = () => new Promise((onopen, onerror) => Object.assign(new WebSocket("ws://${address}"), { onopen, onerror }));
    postMessage([origin, await fails(() => indexedDB.open("motus-teach")), await fails(() => fetch("http://${address}")),
      await fails(() => importScripts("http://${address}")), await fails(socket)]);
  })()`;
  const worker = new Worker(URL.createObjectURL(new Blob([script])));
  return new Promise((resolve) => (worker.onmessage = ({ data }) => resolve(data)));
}

for (const served of [false, true]) {
  const title = `pupils' code has no origin, storage or network, from ${served ? "a server" : "a file"}`;
  pageTest(title, { ...opening, served, breachesPolicy: true }, async (page, context) => {
    let connections = 0;
    const server = createServer((_, response) => response.setHeader("Access-Control-Allow-Origin", "*").end("1"));
    server.on("connection", () => ++connections);
    await new Promise<void>((done) => server.listen(0, "127.0.0.1", done));
    context.after(() => server.close().closeAllConnections());
    const address = `127.0.0.1:${(server.address() as AddressInfo).port}`;

    await choose(page, "folder", folderOf(context, {
      "fetches.py": scoreOnly("import urllib.request", `return urllib.request.urlopen("http://${address}").read()`),
      // A JavaScript error tells the address, and so the origin, of the worker that runs this.
      "locates.py": scoreOnly("import pyodide_js, re", "error = pyodide_js.ffi.PythonError.new('', '', 0)",
        "return re.findall('blob:[a-z]+', error.stack)[:1]"),
      // This keeps the frame there for the probe. Nothing waits for its mark.
      "waits.py": scoreOnly("while True: pass"),
    }));
    const frame = await (await page.locator("iframe").first().elementHandle()).contentFrame();
    await frame?.waitForURL("about:srcdoc");
    assert.deepEqual(await frame?.evaluate(probe, address), ["null", true, true, true, true]);
    assert.match(await sheetOf(page, "fetches"), /calcule_score : 0/);
    assert.match(await sheetOf(page, "locates"), /\['blob:null'\]/);
    assert.equal(connections, 0);
  });
}
