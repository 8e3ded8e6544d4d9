import type { ReactNode } from "react";
import {
  ageInMonths,
  CARER_RELATIONSHIPS,
  type Child,
  RELATIONSHIPS,
} from "../../../domain/family/children.ts";
import { LIMITS } from "../../../domain/product.ts";
import { newId } from "../../offline/changes.ts";
import { choose } from "../../offline/choices.ts";
import { mine } from "../../offline/queue.ts";
import { useStore } from "../../offline/store.ts";
import { change } from "../../offline/sync.ts";
import { today } from "../../offline/today.ts";
import { capitalized, MONTH_OPTIONS, MONTHS, yearOptions } from "../../parts/birth-options.ts";
import { checkedName } from "../../parts/checked-name.ts";
import { Field, SelectField } from "../../ui/field.tsx";
import { type Fields, Form } from "../../ui/form.tsx";

const YEARS_BACK = 18;

interface Props {
  /** Left out to add one. */
  child?: Child;
  beside?: ReactNode;
  onSaved(child: Child): void;
}

export function ChildForm({ child, beside, onSaved }: Props): ReactNode {
  const day = useStore(today) ?? "";
  // Most people are the same to each of their children, and a teacher has a class to enter.
  const latest = useStore(mine).children.findLast(({ shared }) => !shared)?.relationship;
  const relationship = child?.relationship ?? CARER_RELATIONSHIPS.find((each) => each === latest) ?? "";

  function save(field: Fields, form: HTMLFormElement): void {
    const saved: Child = {
      ...child,
      id: child?.id ?? newId(),
      name: checkedName("The name", field("name"), child?.name !== null) || null,
      birthMonth: Number(field("birthMonth")),
      birthYear: Number(field("birthYear")),
      relationship: RELATIONSHIPS.find((each) => each === field("relationship")) ?? "other",
    };
    if (ageInMonths(saved, day) < 0)
      throw new Error(`${MONTHS[saved.birthMonth - 1]} ${saved.birthYear} is in the future.`);
    if (!child && mine.get().children.filter(({ shared }) => !shared).length >= LIMITS.children) {
      throw new Error(`The limit is ${LIMITS.children} children. Remove one to add another.`);
    }
    change({ kind: "put-child", child: saved });
    if (!child) choose({ childId: saved.id });
    form.reset();
    onSaved(saved);
  }

  return (
    <Form submit={child ? "Save" : "Add child"} onSubmit={save} beside={beside}>
      <Field
        label="Name or nickname"
        name="name"
        defaultValue={child?.name ?? ""}
        autoComplete="off"
        required={child?.name !== null}
      />
      <div className="field-pair">
        <SelectField
          label="Birth month"
          name="birthMonth"
          defaultValue={child?.birthMonth ?? 1}
          options={MONTH_OPTIONS}
        />
        <SelectField
          label="Birth year"
          name="birthYear"
          defaultValue={child?.birthYear ?? ""}
          required
          options={[["", "Choose"], ...yearOptions(day, YEARS_BACK, child?.birthYear)]}
        />
      </div>
      <SelectField
        key={relationship}
        label="Relationship"
        hint="Who you are to them."
        name="relationship"
        defaultValue={relationship}
        required
        options={[["", "Choose"], ...capitalized([...CARER_RELATIONSHIPS, child?.relationship ?? "parent"])]}
      />
    </Form>
  );
}
