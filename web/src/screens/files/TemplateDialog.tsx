import { useState } from "preact/hooks";
import { useAnswer } from "../../engine/useAnswer";
import { Dialog } from "../../parts/Dialog";
import { Select } from "../../parts/fields";
import { Problems } from "../../parts/Problems";
import { innerPath, Refusal } from "../../work/folder";
import { canChange, SETTINGS, setting, withSetting } from "../../work/settings";
import { aidOf, change, withFile, work } from "../../work/work";
import { wantedLine } from "../screen";
import { freePath } from "./NameDialog";
import { asked, attempt } from "./opened";

const USUAL_FOLDER = "my-templates";

/** Copies a template to where it overrides ours. An earlier copy is opened, never replaced. */
async function copy(name: string, isAid: boolean): Promise<void> {
  const copied = await asked<{ path: string; text: string }>("files.template", work.value, {
    name,
  });
  change((now) => {
    if (!canChange(now)) throw new Refusal(`Mend ${SETTINGS} first.`);
    const named = setting(now, ["templates"]);
    const folder = typeof named === "string" ? named : USUAL_FOLDER;
    const file = innerPath(`${folder}/${copied.path}`);
    const next =
      file in now.files ? now : withFile(now, freePath(file, Object.keys(now.files)), copied.text);
    wantedLine.value = { file, line: 1 };
    return { ...withSetting(next, ["templates"], folder), aid: isAid ? name : now.aid };
  });
}

/** Offers our templates. */
export function TemplateDialog({ onClose }: { onClose: () => void }) {
  const { value, problems } = useAnswer<{ aids: string[]; others: string[] }>(
    "files.templates",
    work.value,
  );
  const names = value ? [...value.aids, ...value.others] : [];
  const [picked, pick] = useState(aidOf(work.value));
  const name = names.includes(picked) ? picked : names[0];
  return (
    <Dialog title="Change one of our pages" onClose={onClose}>
      <Problems problems={problems} />
      <div class="stack">
        <p>Its template is copied into your files, and your copy prints in place of ours.</p>
        {value && name ? (
          <>
            <Select
              label="Template"
              value={name}
              options={names.map((each) => [each, each])}
              onChange={pick}
            />
            <button
              class="primary"
              onClick={() => (onClose(), void attempt(() => copy(name, value.aids.includes(name))))}
            >
              Copy it
            </button>
          </>
        ) : (
          !problems.length && <p role="status">Looking for them…</p>
        )}
      </div>
    </Dialog>
  );
}
