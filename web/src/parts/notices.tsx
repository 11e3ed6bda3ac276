/** Messages about the page itself, which stay at its top until they are dismissed. */
import { signal } from "@preact/signals";

interface Notice {
  text: string;
  action?: { label: string; run: () => void };
}

const notices = signal<readonly Notice[]>([]);

export function dismiss(text: string): void {
  notices.value = notices.peek().filter((each) => each.text !== text);
}

export function notify(text: string, action?: Notice["action"]): void {
  dismiss(text);
  notices.value = [...notices.peek(), { text, action }];
}

export function Notices() {
  return (
    <div class="notices" role="alert">
      {notices.value.map(({ text, action }) => (
        <div key={text} class="notice">
          <p>{text}</p>
          {action && <button onClick={action.run}>{action.label}</button>}
          <button onClick={() => dismiss(text)}>Dismiss</button>
        </div>
      ))}
    </div>
  );
}
