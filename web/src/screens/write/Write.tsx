import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Workbench } from "../../parts/Workbench";
import { writtenAdventure } from "../../work/names";
import { work } from "../../work/work";
import { saveZip } from "../../work/zip";
import { jobs } from "../files/opened";
import { useDrops } from "../files/useDrops";
import { type Wanted, wantedLine } from "../screen";
import { addChosen } from "./adding";
import { Begin } from "./Begin";
import { Desk } from "./Desk";
import { pen } from "./editing";
import { WhichNote } from "./WhichNote";
import "../files/files.css";
import "./write.css";

/** One editor for an adventure, beside the pages that it makes. */
export default function Write() {
  const path = writtenAdventure(work.value);
  const [wanted, want] = useState<Wanted>({ file: "", line: null });
  const [isStarting, setStarting] = useState(false);
  const [hasFiles, setFiles] = useState(false);
  const heading = useRef<HTMLHeadingElement>(null);
  useDrops(addChosen);
  useLayoutEffect(() => void pen.start(), []);
  useLayoutEffect(() => {
    // What had the focus has gone with the screen that it was on.
    if (document.activeElement === document.body) heading.current?.focus({ preventScroll: true });
  }, [path, isStarting]);
  useLayoutEffect(() => {
    if (!wantedLine.value) return;
    const { file } = wantedLine.value;
    if (path && file !== path) setFiles(true);
    want(wantedLine.value);
    setStarting(false);
    wantedLine.value = undefined;
  }, [wantedLine.value]);
  const isWriting = !!path && !isStarting;
  const toggleFiles = () => (setFiles(!hasFiles), hasFiles && want({ file: "", line: null }));
  return (
    <Workbench wide>
      <div class="files write">
        <header>
          <h2 ref={heading} tabIndex={-1}>
            Write an adventure
          </h2>
          <small role="status">{jobs.value > 0 && "One moment…"}</small>
          {path && (
            <div class="buttons">
              <button onClick={() => setStarting(!isStarting)}>
                {isStarting ? "Back to the text" : "Start or open…"}
              </button>
              {isWriting && (
                <button aria-pressed={hasFiles} onClick={toggleFiles}>
                  Files
                </button>
              )}
              <button onClick={() => saveZip(work.value)}>Save as a zip</button>
            </div>
          )}
        </header>
        {isWriting ? <Desk key={path} {...{ path, wanted, hasFiles }} /> : <Begin />}
        <WhichNote />
      </div>
    </Workbench>
  );
}
