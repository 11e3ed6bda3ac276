import { useRef } from "preact/hooks";
import { setting, withSetting } from "../../work/settings";
import { change, nightId, unusedPath, withFile, work } from "../../work/work";

/** A picture for the covers, footers and card backs. */
export function Logo() {
  const chooser = useRef<HTMLInputElement>(null);
  const named = setting(work.value, ["logo"]);
  const take = async (file?: File) => {
    if (!file) return;
    const suffix = `.${file.name.split(".").at(-1)?.toLowerCase().replaceAll(/\W/g, "")}`;
    const night = nightId.value;
    const bytes = new Uint8Array(await file.arrayBuffer());
    if (night !== nightId.value) return;
    const path = unusedPath(work.value, "logo", suffix);
    change((from) => withSetting(withFile(from, path, bytes), ["logo"], path));
    if (chooser.current) chooser.current.value = "";
  };
  return (
    <div>
      <div class="buttons">
        <button onClick={() => chooser.current?.click()}>
          {named ? "Change the logo" : "Add a logo"}
        </button>
        {!!named && (
          <button onClick={() => change((from) => withSetting(from, ["logo"], undefined))}>
            Take it off
          </button>
        )}
      </div>
      <small>A PNG, JPEG or SVG for every cover, footer and card back.</small>
      <input
        ref={chooser}
        hidden
        type="file"
        id="logo"
        accept=".png,.jpg,.jpeg,.webp,.svg"
        onChange={(event) => void take(event.currentTarget.files?.[0])}
      />
    </div>
  );
}
