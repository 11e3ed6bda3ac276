import { useRef } from "preact/hooks";

/** The files that the chooser offers for each. */
const KINDS = {
  zip: ".zip",
  notes: ".md,.markdown,.txt,.zip",
  picture: ".png,.jpg,.jpeg,.webp,.svg",
  folder: undefined,
  files: undefined,
};

interface Props {
  label: string;
  kind: keyof typeof KINDS;
  onChoose: (files: File[]) => void;
}

/** A button that opens the browser's file chooser. */
export function Choose({ label, kind, onChoose }: Props) {
  const input = useRef<HTMLInputElement>(null);
  const ask = () => {
    if (!input.current) return;
    input.current.webkitdirectory = kind === "folder";
    input.current.click();
  };
  // Most phones cannot pick a folder, and they have `webkitdirectory` all the same.
  if (kind === "folder" && matchMedia("(hover: none) and (pointer: coarse)").matches) return null;
  return (
    <>
      <button onClick={ask}>{label}</button>
      <input
        ref={input}
        hidden
        type="file"
        accept={KINDS[kind]}
        multiple={kind === "files"}
        onChange={({ currentTarget }) => {
          const files = [...(currentTarget.files ?? [])];
          currentTarget.value = "";
          if (files.length) onChoose(files);
        }}
      />
    </>
  );
}
