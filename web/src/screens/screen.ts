/** Which screen is showing. The browser's Back button returns to the one before. */
import { signal } from "@preact/signals";

export const SCREENS = {
  tonight: "Tonight",
  yours: "Make it yours",
  files: "Your own files",
  table: "At the table",
};
export type Screen = keyof typeof SCREENS;

const remembered = () => (history.state as { screen?: Screen } | null)?.screen ?? "tonight";

export const screen = signal(remembered());
/** The line that the files' screen should show. */
export const wantedLine = signal<{ file: string; line: number | null } | undefined>(undefined);

export function goTo(next: Screen): void {
  if (next !== screen.value) history.pushState({ ...history.state, screen: next }, "");
  screen.value = next;
}

addEventListener("popstate", () => (screen.value = remembered()));
