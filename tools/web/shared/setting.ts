/** A choice that is kept between visits, where the browser allows. The first value is the default. */
export class Setting<Value extends string> {
  private current: Value;

  constructor(private readonly key: string, readonly values: readonly [Value, ...Value[]]) {
    let stored: string | null = null;
    try {
      stored = localStorage.getItem(key);
    } catch {
      // Storage is forbidden.
    }
    this.current = values.find((value) => value === stored) ?? values[0];
  }

  get value(): Value {
    return this.current;
  }

  set value(value: Value) {
    this.current = value;
    try {
      localStorage.setItem(this.key, value);
    } catch {
      // The choice then lasts as long as the page.
    }
  }
}
