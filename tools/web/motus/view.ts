/** What a tab shows. It keeps its own state, and is drawn again whenever it opens or the language changes. */
export interface View {
  render(): HTMLElement;
}
