import { choice } from "./dom.ts";
import { recall, remember } from "./scraps.ts";

/** A choice that is kept between visits, where the browser allows. The first value is the default. */
export class Setting<Value extends string> {
  private current: Value;

  constructor(private readonly key: string, readonly values: readonly [Value, ...Value[]]) {
    this.current = values.find((value) => value === recall(key)) ?? values[0];
  }

  get value(): Value {
    return this.current;
  }

  set value(value: Value) {
    this.current = value;
    remember(this.key, value);
  }

  /** The list that sets it, and then calls `onChange`. */
  choice(id: string, label: string, nameOf: (value: Value) => string, onChange: () => unknown): HTMLElement {
    return choice(id, label, this.values.map((value) => [value, nameOf(value)]), this.value, (value) => {
      this.value = value;
      onChange();
    });
  }
}
