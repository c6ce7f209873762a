// The library's own report, in a frame that is as tall as it is and follows the page's theme.
import { h } from "../../shared/dom.ts";

/** Those that the report's style and the page's have in common. */
const colours = ["page", "card", "ink", "soft", "line", "hover", "accent", "loss"].map((name) => `--${name}`);

let shown: HTMLIFrameElement | undefined;

function applyTheme(): void {
  const report = shown?.contentDocument?.documentElement;
  if (!report) return;
  const page = getComputedStyle(document.documentElement);
  report.dataset.theme = page.colorScheme;
  for (const name of colours) report.style.setProperty(name, page.getPropertyValue(name));
}

new MutationObserver(applyTheme).observe(document.documentElement, { attributeFilter: ["data-theme"] });
matchMedia("(prefers-color-scheme: dark)").addEventListener("change", applyTheme);

/** build/pages.ts allows the report's scripts. */
export function reportFrame(title: string, html: string): HTMLIFrameElement {
  const onload = (): void => {
    const body = frame.contentDocument?.body;
    if (!body) return;
    body.classList.add("framed");
    applyTheme();
    const fit = (): void => {
      frame.style.height = `${Math.ceil(body.getBoundingClientRect().height)}px`;
    };
    fit();
    frame.classList.add("ready");
    // On the next frame, since a change of size during the callback is reported as an error.
    new ResizeObserver(() => requestAnimationFrame(fit)).observe(body);
  };
  const frame = h("iframe", { class: "report", title, srcdoc: html, onload });
  shown = frame;
  return frame;
}
