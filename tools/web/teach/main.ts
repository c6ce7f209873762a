import * as sentences from "sentences";
import "../shared/theme.css";
import "./page.css";
import workerSource from "worker:./worker.ts";
import { Core } from "../shared/core.ts";
import { fill, h } from "../shared/dom.ts";
import { catalogue, onLanguageChange } from "../shared/messages.ts";
import { askBeforeLeaving } from "../shared/persistence.ts";
import { languageChoice, themeChoice } from "../shared/preferences.ts";
import { behavioursView } from "./behaviours_view.ts";
import type { View } from "./controls.ts";
import { downloadsView } from "./downloads_view.ts";
import { footerView, saveOffer } from "./footer_view.ts";
import { hasDraft, inputsView } from "./inputs_view.ts";
import { takeAny, takeAssignment, takeStray } from "./intake.ts";
import { dropped } from "./picked_files.ts";
import { pupilView } from "./pupil_view.ts";
import { referenceView } from "./reference_view.ts";
import { Session } from "./session.ts";
import { setAsideView } from "./set_aside_view.ts";
import { tableView } from "./table_view.ts";
import type { Input } from "./work.ts";

const t = catalogue(sentences.teachMain);

const header = document.getElementById("header") as HTMLElement;
const main = document.getElementById("main") as HTMLElement;
const footer = h("footer", { id: "footer" });
const alerts = h("div", { id: "alerts", role: "alert" });
const busy = h("progress", { id: "busy", hidden: true });
const content = h("div", { class: "stack" });
const offer = h("div", { id: "offer" });
let views: View[] = [];
let shownClass: Input | undefined;

const session = new Session(Core.load(workerSource), (change) => {
  if (change === "inputs") render();
  else for (const view of views) view.update?.();
  showAlerts();
  busy.hidden = !session.isBusy;
});

/** The address "#pupil/1" opens the first pupil. */
function pupilOf(address: string): number | undefined {
  const pupil = Number(/#pupil\/(\d+)$/.exec(address)?.[1]) - 1;
  return session.table?.rows[pupil] && pupil;
}

function showAlerts(): void {
  offer.hidden = !session.isUnsaved;
  const lines = [session.problem, session.isKept ? "" : t("notKept")].filter(Boolean);
  if (lines.join("") !== alerts.textContent) fill(alerts, lines.map((line) => h("p", { class: "card error" }, line)));
}

function currentViews(): View[] {
  const { assignment, table } = session;
  if (!assignment) return session.problem ? [] : [{ element: h("p", {}, t("loading")) }];
  if (location.hash === "#reference") return [referenceView(session, assignment)];
  const pupil = pupilOf(location.hash);
  if (pupil !== undefined) return [pupilView(session, assignment, pupil)];
  return [
    { element: inputsView(session, assignment) },
    ...(table?.rows.length ? [tableView(session, assignment), behavioursView(session)] : []),
    ...setAsideView(session, assignment).map((element) => ({ element })),
    downloadsView(session),
  ];
}

function render(): void {
  document.title = t("title");
  busy.setAttribute("aria-label", t("loading"));
  const open = location.hash === "#reference" ? "reference" : "class";
  const links = (["class", "reference"] as const).map((name) =>
    h("a", { id: `tab-${name}`, href: `#${name}`, "aria-current": name === open && "page" }, t(name)));
  fill(header, h("h1", {}, t("title")), h("nav", { "aria-label": t("views") }, links),
    h("div", { class: "cluster" }, languageChoice(), themeChoice()));
  fill(footer, footerView(session));
  fill(offer, saveOffer(session));
  views = currentViews();
  fill(content, views.map(({ element }) => element));
  // On a small screen the table would fill out of sight.
  if (session.work.inputs.class !== shownClass) document.getElementById("marks")?.scrollIntoView({ block: "nearest" });
  shownClass = session.work.inputs.class;
}

addEventListener("hashchange", ({ oldURL }) => {
  session.problem = "";
  showAlerts();
  render();
  const left = pupilOf(oldURL);
  if (pupilOf(location.hash) === undefined) {
    if (left !== undefined) document.getElementById(`pupil-${left}`)?.focus();
    return;
  }
  scrollTo(0, 0);
  // From one pupil to the next, the focus stays on the link that was used.
  if (!content.contains(document.activeElement)) document.getElementById("title")?.focus();
});

const isOn = (card: string, { target }: Event): boolean => target instanceof Element && target.closest(card) !== null;
addEventListener("dragover", (event) => {
  if (!event.dataTransfer?.types.includes("Files")) return;
  event.preventDefault();
  document.body.dataset.drop = isOn("#assignment-card", event) ? "assignment" : "class";
});
addEventListener("dragleave", () => delete document.body.dataset.drop);
addEventListener("drop", (event) => {
  if (!event.dataTransfer?.types.includes("Files")) return;
  event.preventDefault();
  delete document.body.dataset.drop;
  const take = isOn("#assignment-card", event) ? takeAssignment : isOn("#class-card", event) ? takeAny : takeStray;
  const picked = dropped(event.dataTransfer);
  picked.then((files) => take(session, files), () => session.attempt(() => picked.then(() => undefined)));
});

askBeforeLeaving(() => session.isAtRisk || hasDraft());
onLanguageChange(() => {
  session.problem = "";
  render();
  if (session.assignment) void session.refresh();
});
main.append(busy, alerts, content, offer);
main.after(footer);
showAlerts();
render();
void session.begin();
