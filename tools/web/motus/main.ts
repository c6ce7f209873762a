import "../shared/theme.css";
import "./page.css";
import "./tiles.css";
import workerSource from "worker:./worker.ts";
import { Core } from "../shared/core.ts";
import { fill, h } from "../shared/dom.ts";
import { catalogue, onLanguageChange } from "../shared/messages.ts";
import { createAnalyse } from "./analyse/analyse.ts";
import { button, closeDialog, iconButton } from "./controls.ts";
import { createPlay } from "./play/play.ts";
import { openSettings, settingsTitle } from "./settings.ts";
import { createSolve } from "./solve/solve.ts";
import { Store, type Trouble } from "./store.ts";
import { tile } from "./tiles.ts";
import { exportGames } from "./transfer.ts";

const t = catalogue({
  play: ["Play", "Jouer"],
  solve: ["Solve", "Résoudre"],
  analyse: ["Analyse", "Analyser"],
  views: ["Views", "Vues"],
  unavailable: [
    "This browser keeps nothing more: export your games before you leave.",
    "Ce navigateur ne garde plus rien : exportez vos parties avant de partir.",
  ],
  newer: [
    "Your saved games are from a newer version of this page, and are left as they are. What you play here is not kept.",
    "Vos parties viennent d’une version plus récente de cette page, et restent intactes. Ce que vous jouez ici n’est pas gardé.",
  ],
  damaged: [
    "Some saved data could not be read. It is set aside, and an export holds it.",
    "Des données enregistrées sont illisibles. Elles sont mises de côté, et un export les contient.",
  ],
  export: ["Export", "Exporter"],
  dismiss: ["Dismiss", "Masquer"],
});

const header = document.getElementById("header") as HTMLElement;
const main = document.getElementById("main") as HTMLElement;
const notice = h("div", { class: "notice", role: "alert" });

const core = Core.load(workerSource);
const store: Store = new Store((trouble: Trouble) => {
  fill(notice,
    h("p", {}, t(trouble)),
    button(t("export"), () => exportGames(store)),
    iconButton("close", t("dismiss"), () => fill(notice)));
});

// The address "#NAME", or "#NAME/..." for a view's own use, opens a tab.
const tabs = [
  { name: "play", view: createPlay(core, store) },
  { name: "solve", view: createSolve(core, store) },
  { name: "analyse", view: createAnalyse(core) },
] as const;

const logo = (): HTMLElement =>
  h("h1", { class: "logo tiles motus", "aria-label": "Motus" },
    ["placed", "misplaced", "absent", "absent", "placed"].map((look, i) => tile("MOTUS".charAt(i), look)));

function render(): void {
  const open = tabs.find(({ name }) => location.hash.slice(1).split("/")[0] === name) ?? tabs[0];
  const links = tabs.map((tab) =>
    h("a", { id: `tab-${tab.name}`, href: `#${tab.name}`, "aria-current": tab === open && "page" }, t(tab.name)));
  fill(header,
    h("div", { class: "bar" },
      logo(),
      h("nav", { "aria-label": t("views") }, links),
      iconButton("settings", settingsTitle(), () => openSettings(core, store, render), "settings")),
    notice);
  document.title = `${t(open.name)} · Motus`;
  const view = open.view.render();
  if (view.parentElement !== main) fill(main, view);
}

addEventListener("hashchange", () => {
  closeDialog();
  render();
});
onLanguageChange(render);
render();
