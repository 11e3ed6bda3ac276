import { useEffect, useMemo, useState } from "preact/hooks";
import type { Bytes, Problem } from "../../engine/messages";
import { download } from "../../parts/download";
import { exactText } from "../../work/folder";
import { SETTINGS } from "../../work/settings";
import { change, withFile, work } from "../../work/work";
import { Editor } from "./Editor";
import { NameDialog } from "./NameDialog";
import { asked, attempt } from "./opened";

const PICTURE = /\.(png|jpe?g|gif|webp|bmp)$/i;
const TEXT = /\.(ya?ml|csv|tsv|txt|md|xml|svg|json)$/i;

function Picture({ path, bytes }: { path: string; bytes: Bytes }) {
  const url = useMemo(() => URL.createObjectURL(new Blob([bytes])), [bytes]);
  useEffect(() => () => URL.revokeObjectURL(url), [url]);
  return <img src={url} alt={path} />;
}

/** What a file may say, with a line that shows how it differs from the other readings. */
interface Text {
  text: string;
  sample?: string;
}

/** Stands in for the editor, which would spoil a file that is not UTF-8. */
export function NotEditable({ path, bytes }: { path: string; bytes: Bytes }) {
  const [offered, offer] = useState<Text[]>([]);
  const keep = ({ text }: Text) =>
    change((now) => (now.files[path] === bytes ? withFile(now, path, text) : now));
  const convert = async () => {
    const { texts } = await asked<{ texts: Text[] }>("files.texts", work.value, { path });
    const [only, other] = texts;
    if (only && !other) keep(only);
    else offer(texts);
  };
  useEffect(() => offer([]), [bytes]);
  const size = `${Math.ceil(bytes.length / 1000).toLocaleString("en")} KB`;
  const save = () => download(path.replace(/.*\//, ""), bytes, "application/octet-stream");
  return (
    <div class="editor not-editable">
      {PICTURE.test(path) && <Picture path={path} bytes={bytes} />}
      <p>
        {PICTURE.test(path)
          ? `A picture, ${size}.`
          : TEXT.test(path)
            ? "This text is not saved as UTF-8, so it is kept just as it came."
            : `This file is not text, so it cannot be edited here. It is ${size}.`}
      </p>
      {offered.length > 0 && (
        <div class="answers" role="group" aria-labelledby="which-text">
          <b id="which-text">Which of these did you type?</b>
          {offered.map((each) => (
            <button key={each.text} onClick={() => keep(each)}>
              {each.sample}
            </button>
          ))}
        </div>
      )}
      <div class="buttons">
        {TEXT.test(path) && !offered.length && (
          <button onClick={() => void attempt(convert)}>Convert it, to edit</button>
        )}
        <button onClick={save}>Download this file</button>
      </div>
    </div>
  );
}

interface Props {
  path: string;
  bytes: Bytes;
  problems?: readonly Problem[];
  wanted?: { line: number | null };
  show: (path: string, line?: number) => void;
}

/** One file: its name, what can be done to it, and its text or picture. */
export function OpenFile({ path, bytes, show, ...rest }: Props) {
  const [isNaming, setNaming] = useState(false);
  const text = useMemo(() => exactText(bytes), [bytes]);
  const save = (content: string | null) => change((now) => withFile(now, path, content));
  const rename = (next: string) => {
    change((now) => withFile(withFile(now, path, null), next, bytes));
    show(next, 1);
  };
  return (
    <div class="open-file">
      <header>
        <h3>{path}</h3>
        {path !== SETTINGS && (
          <>
            <button onClick={() => setNaming(true)}>Rename</button>
            <button onClick={() => (save(null), show(SETTINGS, 1))}>Delete</button>
          </>
        )}
      </header>
      {text === undefined ? (
        <NotEditable path={path} bytes={bytes} />
      ) : (
        <Editor path={path} text={text} onChange={save} {...rest} />
      )}
      {isNaming && (
        <NameDialog action="Rename" path={path} onName={rename} onClose={() => setNaming(false)} />
      )}
    </div>
  );
}
