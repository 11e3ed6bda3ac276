/** Which screen is showing. The browser's Back button returns to the one before. */
import { signal } from "@preact/signals";

/** The screens that have a tab. */
export const SCREENS = {
  tonight: "Tonight",
  yours: "Make it yours",
  files: "Your own files",
  table: "At the table",
};
/** The others open from Tonight. */
export type Screen = keyof typeof SCREENS | "write" | "cards";

const remembered = () => (history.state as { screen?: Screen } | null)?.screen ?? "tonight";

export const screen = signal(remembered());

export interface Wanted {
  file: string;
  line: number | null;
  /** Words on that line to select, so that typing replaces them. */
  words?: string;
}

/** The line that a screen with an editor should show. */
export const wantedLine = signal<Wanted | undefined>(undefined);
export const hasEditor = () => screen.value === "files" || screen.value === "write";

export function goTo(next: Screen): void {
  if (next !== screen.value) history.pushState({ ...history.state, screen: next }, "");
  screen.value = next;
}

addEventListener("popstate", () => (screen.value = remembered()));
