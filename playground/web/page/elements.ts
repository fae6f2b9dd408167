/** An element of index.html. Each is typed as an input, which has all that the page asks of any. */
export function byId(id: string): HTMLInputElement {
  return document.getElementById(id) as HTMLInputElement;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

export function randomSeed(): number {
  return Math.floor(Math.random() * 1e6);
}

export function showTab(shown: string): void {
  for (const button of byId("tabs").children) {
    const tab = button.getAttribute("aria-controls") ?? "";
    button.setAttribute("aria-pressed", String(tab === shown));
    byId(tab).hidden = tab !== shown;
  }
}

/** Scrolls an element to the top of the screen, unless it begins near there. */
export function bringIntoView(element: Element): void {
  const { top } = element.getBoundingClientRect();
  if (top < 0 || top > innerHeight / 4) element.scrollIntoView({ block: "start" });
}
