let isAsked = false;

/**
 * Asks the browser not to drop the page's storage, as Safari does after seven days unused. Call it once there is
 * something to lose, since Firefox puts the question to the user. It asks once a visit, and a refusal changes nothing.
 */
export function keepStorage(): void {
  if (isAsked) return;
  isAsked = true;
  // Plain HTTP has no `navigator.storage`, and the async function turns that fault into a refusal.
  (async () => navigator.storage.persist())().catch(() => undefined);
}

/** Has the browser ask before it leaves the page, whenever `isAtRisk`. */
export function askBeforeLeaving(isAtRisk: () => boolean): void {
  addEventListener("beforeunload", (event) => {
    if (!isAtRisk()) return;
    event.preventDefault();
    // Before version 119, Chrome heeds only this.
    Object.assign(event, { returnValue: true });
  });
}
