// Writes the pages into build-web. Usage: main SOURCES_FOLDER [PAGE]
import { writePage } from "./page.ts";
import { pages } from "./pages.ts";

const [sources = "", only] = process.argv.slice(2);
for (const page of pages) {
  if (only === undefined || only === page.name) await writePage(page, sources);
}
