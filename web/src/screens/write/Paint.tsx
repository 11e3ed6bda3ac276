import { useRef, useState } from "preact/hooks";
import { kit } from "../../pages/kit";
import { Dialog } from "../../parts/Dialog";
import { Select, Stepper } from "../../parts/fields";
import { Problems } from "../../parts/Problems";
import { work } from "../../work/work";
import { type Brush, edit, type Outline, type Scene } from "./editing";
import { ARROWS, sceneAtCaret } from "./maps";
import { forWriters } from "./problems";

type Grid = string[][];

const FIRST_SIDE = 6;

const resized = (grid: Grid, across: number, down: number, open: string): Grid =>
  Array.from({ length: down }, (_, y) =>
    Array.from({ length: across }, (_, x) => grid[y]?.[x] ?? open),
  );

function Sign({ brush, sign = brush?.sign }: { brush?: Brush; sign?: string }) {
  const isBare = brush?.kind === "open" || brush?.kind === "wall";
  return (
    <span
      class={`sign is-${brush?.kind ?? "unknown"}`}
      data-sign={isBare ? "" : sign}
      aria-hidden="true"
    />
  );
}

interface Props {
  scene: Scene;
  largest: number;
  onChange: (rows: string[]) => void;
}

/** One scene's squares. They change at once, and the text follows at the end of each stroke. */
function Squares({ scene: { rows, brushes }, largest, onChange }: Props) {
  const signOf = (kind: Brush["kind"]) => brushes.find((each) => each.kind === kind)?.sign ?? "";
  const open = signOf("open");
  const [grid, setGrid] = useState(() => {
    const typed = rows.map((row) => [...row]);
    const across = Math.max(0, ...typed.map(({ length }) => length));
    const side = Math.min(FIRST_SIDE, largest);
    return resized(typed, across || side, rows.length || side, open);
  });
  const [sign, setSign] = useState(signOf("wall"));
  const [focus, setFocus] = useState<[number, number]>([0, 0]);
  const board = useRef<HTMLDivElement>(null);
  const stroke = useRef<Grid>(null);
  const [across, down] = [grid[0]?.length ?? 0, grid.length];
  const [focusX, focusY] = [Math.min(focus[0], across - 1), Math.min(focus[1], down - 1)];

  const save = (next: Grid) => (setGrid(next), onChange(next.map((row) => row.join(""))));
  const painted = (from: Grid, x: number, y: number) => from.with(y, from[y]?.with(x, sign) ?? []);
  const paint = ({ clientX, clientY }: PointerEvent) => {
    const square = document.elementFromPoint(clientX, clientY)?.closest<HTMLElement>("[data-x]");
    if (!stroke.current || !square) return;
    const { x, y } = square.dataset;
    setGrid((stroke.current = painted(stroke.current, Number(x), Number(y))));
  };
  const begin = (event: PointerEvent) => {
    if (event.button) return;
    stroke.current = grid;
    board.current?.setPointerCapture(event.pointerId);
    paint(event);
  };
  const end = () => {
    if (stroke.current) save(stroke.current);
    stroke.current = null;
  };
  const move = (event: KeyboardEvent) => {
    const way = ARROWS[event.key];
    if (!way) return;
    event.preventDefault();
    const next = `[data-x="${focusX + way[0]}"][data-y="${focusY + way[1]}"]`;
    board.current?.querySelector<HTMLElement>(next)?.focus();
  };
  return (
    <>
      <div class="brushes" role="group" aria-label="Paint with">
        {brushes.map((brush) => (
          <button
            key={brush.sign}
            aria-pressed={brush.sign === sign}
            onClick={() => setSign(brush.sign)}
          >
            <Sign brush={brush} />
            {brush.name}
          </button>
        ))}
      </div>
      <div
        ref={board}
        class="squares"
        role="group"
        aria-label="Squares. The arrow keys move, and Space paints."
        style={{ "--across": across }}
        onPointerDown={begin}
        onPointerMove={paint}
        onPointerUp={end}
        onPointerCancel={end}
        onKeyDown={move}
      >
        {grid.flatMap((row, y) =>
          row.map((each, x) => {
            const brush = brushes.find((one) => one.sign === each);
            return (
              <button
                key={`${x} ${y}`}
                data-x={x}
                data-y={y}
                tabIndex={x === focusX && y === focusY ? 0 : -1}
                aria-label={`Column ${x + 1}, row ${y + 1}: ${brush?.name ?? each}`}
                onFocus={() => setFocus([x, y])}
                // A pointer has painted already. A key or a screen reader only clicks.
                onClick={({ detail }) => detail || save(painted(grid, x, y))}
              >
                <Sign brush={brush} sign={each} />
              </button>
            );
          }),
        )}
      </div>
      <div class="pair">
        <Stepper
          label="Across"
          value={across}
          min={1}
          max={largest}
          onChange={(count) => save(resized(grid, count, down, open))}
        />
        <Stepper
          label="Down"
          value={down}
          min={1}
          max={largest}
          onChange={(count) => save(resized(grid, across, count, open))}
        />
      </div>
    </>
  );
}

/** Paints a scene's map on a grid. It only rewrites that map and its key in the text. */
export function Paint({ outline, onClose }: { outline: Outline; onClose: () => void }) {
  const [chosen, choose] = useState(() => sceneAtCaret(outline.scenes));
  // A letter keeps its foe while the dialog is open, and a scene keeps what was painted.
  const [scenes, setScenes] = useState(outline.scenes);
  const scene = scenes[chosen];
  const save = (rows: string[]) => {
    if (!scene) return;
    setScenes(scenes.with(chosen, { ...scene, rows }));
    const foes = scene.brushes.filter(({ kind }) => kind === "foe");
    const key = Object.fromEntries(foes.map(({ sign, name }) => [sign, name]));
    void edit("with_grid", () => ({ scene: chosen, rows, key }));
  };
  const [from = 0, to = Infinity] = outline.scenes.slice(chosen).map(({ line }) => line);
  const found = kit.value.tried === work.value ? kit.value.problems : [];
  const here = found.filter(
    ({ file, line }) => file === outline.path && line && line >= from && line < to,
  );
  return (
    <Dialog title="Paint a map" class="map-dialog" onClose={onClose}>
      {scene ? (
        <div class="stack">
          <Select
            label="Scene"
            value={String(chosen)}
            options={scenes.map((each, index) => [String(index), each.title])}
            onChange={(index) => choose(Number(index))}
          />
          <Squares key={chosen} scene={scene} largest={outline.largest} onChange={save} />
          <Problems problems={forWriters(here)} />
        </div>
      ) : (
        <p>Add a scene first, and then paint its map here.</p>
      )}
    </Dialog>
  );
}
