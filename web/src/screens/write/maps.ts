/** What pinning and painting share. */
import { caretLine, type Scene } from "./editing";

/** Each arrow key's step, across and down. */
export const ARROWS: Record<string, [number, number] | undefined> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** Returns the place in the list of the scene that the caret is in or after, or else the first. */
export const sceneAtCaret = (scenes: readonly Scene[]) =>
  Math.max(
    0,
    scenes.findLastIndex(({ line }) => line <= (caretLine.value ?? 0)),
  );
