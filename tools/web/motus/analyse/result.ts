// One analysis, from its start to its report.
import { problemOf, type Core } from "../../shared/core.ts";
import { announce, download, fill, h } from "../../shared/dom.ts";
import { decimal, language, languageNames, type Language } from "../../shared/messages.ts";
import { askBeforeLeaving } from "../../shared/persistence.ts";
import { button } from "../controls.ts";
import { reportFrame } from "./report_frame.ts";
import { t } from "./texts.ts";
import type { AnalysisRequest, Progress, Report } from "./types.ts";

/** All that is shown or downloaded of a finished analysis. */
interface Finished {
  seconds: number;
  reports: Record<Language, Promise<Report>>;
  tree: Promise<string>;
}

export class Result {
  readonly element = h("div", { class: "result stack" });
  private readonly progress = h("div", { class: "progress" });
  private readonly problem = h("p", { class: "error", role: "alert" });
  /** The work in hand and its faults. The last report stays until another replaces it. */
  readonly state = h("div", { class: "state" }, this.progress, this.problem);
  isRunning = false;
  private finished: Finished | undefined;
  /** Drawing it again would lose the reader's place. */
  private shown: Report | undefined;

  constructor(private readonly core: Core) {
    // A proof can take hours.
    askBeforeLeaving(() => this.isRunning);
  }

  showProblem(error: unknown): void {
    this.problem.textContent = problemOf(error);
    this.problem.scrollIntoView({ block: "nearest" });
  }

  clearProblem(): void {
    fill(this.problem);
  }

  /** Gives whether there is a new report to draw. */
  async run(request: AnalysisRequest, files: Record<string, Uint8Array>): Promise<boolean> {
    const start = performance.now();
    const elapsed = (): number => (performance.now() - start) / 1000;
    const work = new AbortController();
    const bar = h("progress", { "aria-label": t("working") });
    const status = h("p", { class: "soft", id: "analysis-status" });
    let bounds = "";
    const onProgress = (progress: Progress): void => {
      if (typeof progress === "string") bounds = ` · ${progress}`;
      else bar.value = progress;
      // The games that are played so far say nothing of how long a proof will take.
      if (bounds) bar.removeAttribute("value");
    };
    // Quick work shows nothing.
    const timer = setInterval(() => {
      fill(status, t("elapsed", Math.floor(elapsed())), bounds);
      if (this.progress.hasChildNodes()) return;
      fill(this.progress, h("div", { class: "job" }, t("working"), bar, button(t("cancel"), () => work.abort())), status);
      this.state.scrollIntoView({ block: "nearest" });
    }, 300);
    this.isRunning = this.element.inert = true;
    this.clearProblem();
    announce(t("working"));
    try {
      await this.core.call<null, Progress>("analyse", request, { files, onProgress, signal: work.signal });
      this.finished = this.takeFromWorker(elapsed());
      return true;
    } catch (error) {
      this.showProblem(error);
      return false;
    } finally {
      clearInterval(timer);
      fill(this.progress);
      this.isRunning = this.element.inert = false;
    }
  }

  /** `isNews` moves the focus to the report, and has its result read out. */
  async draw(isNews = false): Promise<void> {
    const { finished } = this;
    if (!finished) return;
    try {
      const report = await finished.reports[language()];
      if (finished === this.finished && report !== this.shown) this.drawReport(report, finished, isNews);
    } catch (error) {
      this.showProblem(error);
    }
  }

  /** Cancelling the next analysis ends the worker, as does a lack of memory. These calls come before it. */
  private takeFromWorker(seconds: number): Finished {
    const take = <Part>(name: string, request?: object): Promise<Part> => {
      const part = this.core.call<Part>(name, request);
      part.catch(() => undefined); // Whoever needs it reports it.
      return part;
    };
    const own = take<Report>("analysisReport");
    const reportIn = (wanted: Language): Promise<Report> =>
      wanted === language() ? own : take("analysisReport", { language: wanted });
    const reports = Object.fromEntries(languageNames.map(([tag]) => [tag, reportIn(tag)])) as Finished["reports"];
    return { seconds, reports, tree: take("analysisTree") };
  }

  private drawReport(report: Report, { seconds, tree }: Finished, isNews: boolean): void {
    this.shown = report;
    const saveTree = async (): Promise<void> => {
      try {
        download("tree.json", await tree, "application/json");
      } catch (error) {
        this.showProblem(error);
      }
    };
    const heading = h("h2", { id: "report-title", tabindex: -1 }, t("report"));
    fill(this.element,
      h("div", { class: "report-head" },
        h("div", {}, heading, h("p", { class: "soft" }, t("took"),
          h("time", { datetime: `PT${seconds.toFixed(3)}S` }, t("elapsed", decimal(seconds, 2))))),
        h("div", { class: "cluster" },
          button(t("saveReport"), () => download("report.html", report.html, "text/html")),
          button(t("saveTree"), saveTree))),
      reportFrame(report.title, report.html));
    if (!isNews) return;
    heading.focus({ preventScroll: true });
    this.element.scrollIntoView();
    announce([t("done", report.title, decimal(report.mean, 4)), ...report.claims].join(" "));
  }
}
