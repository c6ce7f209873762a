/** What a tab shows. It keeps its own state, and is drawn again whenever it opens or the language changes. */
export interface View {
  render(): HTMLElement;
  /** It is hidden behind the other tabs, and not removed: a frame that leaves the page is loaded anew. */
  staysInPage?: boolean;
}
