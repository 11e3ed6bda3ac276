import { signal } from "@preact/signals";

const WORDS = {
  storing: "Not ready to work offline yet.",
  ready: "Ready to work offline.",
  unable: "This page could not be stored, so it needs a connection.",
};

/** Whether the whole site is stored in the browser. release.ts sets it. */
export const offline = signal<keyof typeof WORDS>("storing");

export function Offline() {
  return (
    <small class="offline" role="status">
      {WORDS[offline.value]}
    </small>
  );
}
