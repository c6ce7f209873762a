import "../shared/theme.css";
import "./page.css";
import workerSource from "worker:./worker.ts";
import { Core } from "../shared/core.ts";
import { fill, h } from "../shared/dom.ts";
import { catalogue, onLanguageChange } from "../shared/messages.ts";
import { languageChoice, themeChoice } from "../shared/preferences.ts";
import { createSolve } from "./solve/solve.ts";

const t = catalogue({
  solve: ["Solve", "Résoudre"],
  analyse: ["Analyse", "Analyser"],
});

const core = Core.load(workerSource);

// The address "#NAME", or "#NAME/..." for a view's own use, opens a tab.
const tabs = [
  { name: "solve", view: createSolve(core.another()) },
] as const;

function render(): void {
  const open = tabs.find(({ name }) => location.hash.slice(1).split("/")[0] === name) ?? tabs[0];
  const links = tabs.map((tab) =>
    h("a", { href: `#${tab.name}`, "aria-current": tab === open && "page" }, t(tab.name)));
  const header = document.getElementById("header");
  const main = document.getElementById("main");
  if (header) fill(header, h("h1", {}, "Motus"), h("nav", {}, links), languageChoice(), themeChoice());
  if (main) fill(main, open.view.render());
}

addEventListener("hashchange", render);
onLanguageChange(render);
render();
