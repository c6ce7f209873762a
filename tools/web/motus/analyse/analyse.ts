import "./analyse.css";
import type { Core } from "../../shared/core.ts";
import { fill, h } from "../../shared/dom.ts";
import type { View } from "../view.ts";
import { Form } from "./form.ts";
import { Result } from "./result.ts";
import { Settings } from "./settings.ts";
import { t } from "./texts.ts";
import type { Catalogue } from "./types.ts";

export function createAnalyse(pageCore: Core): View {
  const result = new Result(pageCore.another());
  // A large list is slow to read, and must not hold up a game.
  const core = pageCore.another();
  const fields = h("div", { class: "stack" });
  // These stay while the fields are drawn again, or a click that leaves a field would be lost.
  const evaluate = h("button", { id: "evaluate", class: "primary" });
  const prove = h("button", { id: "prove", "aria-describedby": "prove-hint" });
  const proveHint = h("p", { class: "soft", id: "prove-hint" });
  const root = h("div", { class: "analyse stack", ondragover, ondragleave, ondrop });
  let chosen: { settings: Settings; form: Form } | undefined;
  /** Changes are read one after another, so that the last one is what stays. */
  let reading: Promise<unknown> = Promise.resolve();

  function drawForm(): void {
    fill(fields, h("div", {}, h("h2", {}, t("title")), h("p", { class: "soft" }, t("intro"))), chosen?.form.draw());
    evaluate.textContent = t("evaluate");
    prove.textContent = t("prove");
    proveHint.textContent = t("proveHint");
  }

  function queue(step: () => Promise<unknown> | undefined): Promise<unknown> {
    reading = reading.then(step).catch((error: unknown) => result.showProblem(error)).then(drawForm);
    return reading;
  }

  function readWords(): Promise<unknown> {
    result.clearProblem();
    drawForm();
    return queue(() => chosen?.settings.readWords(core));
  }

  /** Again for each language, since it holds the library's sentences. */
  async function loadCatalogue(): Promise<void> {
    const catalogue = await core.call<Catalogue>("analysisCatalogue");
    const settings = chosen?.settings ?? new Settings(catalogue, readWords);
    settings.catalogue = catalogue;
    await settings.readWords(core);
    chosen ??= { settings, form: new Form(settings, readWords, drawForm) };
  }

  async function onsubmit(event: SubmitEvent): Promise<void> {
    const button = event.submitter ?? evaluate;
    await reading;
    if (!chosen || result.isRunning) return;
    let succeeded = false;
    // They keep the focus, so that Cancel is the next stop.
    for (const one of [evaluate, prove]) one.setAttribute("aria-disabled", "true");
    try {
      succeeded = await result.run(chosen.settings.request(button === prove), chosen.settings.files);
    } catch (error) {
      result.showProblem(error);
    }
    for (const one of [evaluate, prove]) one.removeAttribute("aria-disabled");
    // Cancel had the focus, and is gone.
    if (document.activeElement === document.body) button.focus({ preventScroll: true });
    await result.draw(succeeded && !root.hidden);
  }

  // The whole view takes a file, or a near miss would have the browser open it in place of the page.
  function ondragover(event: DragEvent): void {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    root.classList.add("dragging");
  }

  function ondragleave(): void {
    root.classList.remove("dragging");
  }

  async function ondrop(event: DragEvent): Promise<void> {
    const files = [...event.dataTransfer?.files ?? []];
    if (files.length === 0) return;
    event.preventDefault();
    ondragleave();
    await reading;
    if (!chosen) return;
    const { targets, guesses, guessSource, catalogue } = chosen.settings;
    const isOnGuesses = event.target instanceof Element && event.target.closest('[data-list="guesses"]') !== null;
    await (isOnGuesses && guessSource === "otherFile" ? guesses : targets).take(files, catalogue.maxListBytes);
  }

  root.append(
    h("form", { class: "card stack", onsubmit }, fields, h("div", { class: "columns" }, evaluate, prove), result.state, proveHint),
    result.element);
  return {
    staysInPage: true,
    render() {
      drawForm();
      void queue(loadCatalogue);
      void result.draw();
      return root;
    },
  };
}
