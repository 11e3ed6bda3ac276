import { useAnswer } from "../../engine/useAnswer";
import { kit } from "../../pages/kit";
import { Beside } from "../../parts/Beside";
import { TextField } from "../../parts/fields";
import { Workbench } from "../../parts/Workbench";
import { choice, withChoices } from "../../work/choices";
import { canChange } from "../../work/settings";
import { change, work } from "../../work/work";
import { KitProblems } from "../tonight/KitProblems";
import type { Form } from "./form";
import { HouseRules } from "./HouseRules";
import { Logo } from "./Logo";
import { InTheFiles } from "./parts";
import { at, placed } from "./placing";
import { Survivors } from "./Survivors";
import { Tables } from "./Tables";
import "./yours.css";

/** The GM's title, house rules, tables and survivors, as forms. */
export default function Yours() {
  const now = work.value;
  const { tried = now, problems: found } = kit.value;
  const isOpen = canChange(now);
  const answer = useAnswer<Form>("yours.form", now, isOpen ? { game: now.game } : null);
  const form = isOpen && answer.value?.game === now.game ? answer.value : undefined;
  const problems = form ? placed(found, tried, form) : [];
  return (
    <Workbench>
      <h2 class="unseen">Make it yours</h2>
      <KitProblems problems={form ? at(problems, []) : found} />
      <div class="yours">
        {isOpen ? (
          <TextField
            label="Title"
            setting="title"
            value={choice(now, "title")}
            hint="The night’s name, for the cover and your own sheets."
            onChange={(title) => change((from) => withChoices(from, { title }))}
          />
        ) : (
          <InTheFiles>
            These forms cannot change your settings file as it stands, so they leave it whole.
          </InTheFiles>
        )}
        {isOpen && <Logo />}
        <Beside setting="logo" />
        {form && (
          <div key={form.game} class="yours">
            {form.topics.length > 0 && <HouseRules form={form} problems={problems} />}
            {form.tables.length > 0 && <Tables form={form} problems={problems} />}
            <Survivors form={form} problems={problems} />
          </div>
        )}
        {isOpen && !form && answer.waiting && <p role="status">Opening the rulebook…</p>}
        {isOpen && !form && !answer.waiting && (
          <InTheFiles>The game could not be read, so its rules cannot be shown.</InTheFiles>
        )}
      </div>
    </Workbench>
  );
}
