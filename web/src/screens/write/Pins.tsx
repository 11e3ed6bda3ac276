import { useEffect, useMemo, useState } from "preact/hooks";
import { Dialog } from "../../parts/Dialog";
import { Select } from "../../parts/fields";
import { work } from "../../work/work";
import { Choose } from "../files/Choose";
import { attempt } from "../files/opened";
import { addPicture, edit, type Outline, type Scene } from "./editing";
import { ARROWS, sceneAtCaret } from "./maps";

const STEP = 2;
const LONG_STEP = 10;
const percent = (value: number) => Math.round(Math.max(0, Math.min(100, value)));

function usePicture(path: string | null): string | undefined {
  const bytes = path ? work.value.files[path] : undefined;
  // A browser tells any other picture by its bytes.
  const type = /\.svg$/i.test(path ?? "") ? "image/svg+xml" : "";
  const url = useMemo(() => bytes && URL.createObjectURL(new Blob([bytes], { type })), [bytes]);
  useEffect(() => () => url && URL.revokeObjectURL(url), [url]);
  return url;
}

/** Pins scenes on the map picture, by pointer or arrow keys. Each pin is a line of the text. */
export function Pins({ outline, onClose }: { outline: Outline; onClose: () => void }) {
  const { scenes, picture } = outline;
  const [chosen, choose] = useState(() => sceneAtCaret(scenes));
  // Pins move at once, and the text follows.
  const [pins, setPins] = useState(() => scenes.map(({ at }) => at));
  const url = usePicture(picture);
  const at = pins[chosen];
  const pin = (to: Scene["at"]) => {
    setPins(pins.map((each, index) => (index === chosen ? to : each)));
    void edit("with_pin", () => ({ scene: chosen, at: to }));
  };
  const click = (event: MouseEvent & { currentTarget: HTMLElement }) => {
    const { left, top, width, height } = event.currentTarget.getBoundingClientRect();
    // Enter and Space click too, from nowhere.
    if (!event.detail) return pin(at ?? [50, 50]);
    const [across, down] = [(event.clientX - left) / width, (event.clientY - top) / height];
    pin([percent(across * 100), percent(down * 100)]);
  };
  const nudge = (event: KeyboardEvent) => {
    const way = ARROWS[event.key];
    if (!way) return;
    event.preventDefault();
    const [[across, down], step] = [at ?? [50, 50], event.shiftKey ? LONG_STEP : STEP];
    pin([percent(across + way[0] * step), percent(down + way[1] * step)]);
  };
  const title = scenes[chosen]?.title;
  return (
    <Dialog title="Pin scenes on a map" class="map-dialog" onClose={onClose}>
      <div class="stack">
        {!url && <p>Choose a picture of the place. The GM’s pages mark each scene on it.</p>}
        {url && !title && <p>Add a scene first, and then pin it here.</p>}
        {url && title && (
          <>
            <Select
              label="Scene"
              value={String(chosen)}
              options={scenes.map((each, index) => [String(index), each.title])}
              onChange={(index) => choose(Number(index))}
            />
            <button
              class="pin-map"
              aria-label={`Pin ${title} on the map`}
              aria-describedby="pin-help"
              onClick={click}
              onKeyDown={nudge}
            >
              <img src={url} alt="" draggable={false} />
              {pins.map(
                (each, index) =>
                  each && (
                    <b
                      key={index}
                      class={index === chosen ? "is-chosen" : ""}
                      style={{ left: `${each[0]}%`, top: `${each[1]}%` }}
                      data-sign={scenes[index]?.number}
                    />
                  ),
              )}
            </button>
            <p id="pin-help" role="status">
              {at
                ? `${title} is ${at[0]}% across and ${at[1]}% down.`
                : `Click or tap where ${title} is, or use the arrow keys on the map.`}
            </p>
          </>
        )}
        <div class="buttons">
          {url && at && <button onClick={() => pin(null)}>Take this pin off</button>}
          <Choose
            label={url ? "Change the picture" : "Choose a picture"}
            kind="picture"
            onChoose={([file]) => file && void attempt(() => addPicture("with_map", file))}
          />
        </div>
      </div>
    </Dialog>
  );
}
