import { h, type Child } from "../shared/dom.ts";

/** A `details` element that stays open or shut when it is drawn again. */
export class Disclosure {
  private element = h("details");

  constructor(private readonly id: string) {}

  set open(open: boolean) {
    this.element.open = open;
  }

  draw(title: string, ...content: Child[]): HTMLDetailsElement {
    this.element = h("details", { open: this.element.open }, h("summary", { id: this.id }, title), content);
    // The browser can only point at a wrong value that is in sight.
    this.element.addEventListener("invalid", () => (this.open = true), { capture: true });
    return this.element;
  }
}
