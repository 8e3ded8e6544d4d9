import { type ReactNode, useState } from "react";
import {
  ageGroupOf,
  ageInMonths,
  type Child,
  childIdentity,
  OLDEST_BIRTH_YEARS_AGO,
  RELATIONSHIPS,
} from "../../../domain/family/children.ts";
import { LIMITS } from "../../../domain/product.ts";
import { newId } from "../../offline/changes.ts";
import { mine } from "../../offline/queue.ts";
import { useStore } from "../../offline/store.ts";
import { change } from "../../offline/sync.ts";
import { today } from "../../offline/today.ts";
import { AgeNote } from "../../parts/age-note.tsx";
import { capitalized, MONTH_OPTIONS, yearOptions } from "../../parts/birth-options.ts";
import { checkedName } from "../../parts/checked-name.ts";
import { Field, SelectField } from "../../ui/field.tsx";
import { type ChildRow, drafts, keepDraft } from "./draft.ts";
import { type Moves, overLimit, Step } from "./step.tsx";

const MOST_CHILDREN = 3;
const UNSET: [string, string] = ["", "Choose"];

const blankRow = (): ChildRow => ({
  id: newId(),
  name: "",
  birthMonth: null,
  birthYear: null,
  relationship: null,
});

function monthsOf({ birthYear, birthMonth }: ChildRow, day: string): number | undefined {
  return birthYear && birthMonth ? ageInMonths({ birthYear, birthMonth }, day) : undefined;
}

function completed({ id, name, birthYear, birthMonth, relationship }: ChildRow): Child | undefined {
  if (!birthYear || !birthMonth || !relationship) return undefined;
  return { id, name: checkedName("The nickname", name, false) || null, birthYear, birthMonth, relationship };
}

export function ChildrenStep({ back, next }: Moves): ReactNode {
  const { children } = useStore(mine);
  const day = useStore(today) ?? "";
  const [first] = useState(blankRow);
  const known = children.slice(0, MOST_CHILDREN).map((child) => ({ ...child, name: child.name ?? "" }));
  const basedOn = children.map((child) => child.id + childIdentity(child)).join();
  const draft = useStore(drafts).children;
  const { rows, removed } =
    draft?.basedOn === basedOn
      ? draft
      : {
          rows: known.length > 0 ? known : [first],
          removed: [],
        };
  const setRows = (edited: ChildRow[], gone: string[] = []): void =>
    keepDraft({ children: { rows: edited, removed: [...removed, ...gone], basedOn } });
  const faulty = rows.some(
    (row) => (monthsOf(row, day) ?? 0) < 0 || overLimit(row.name, LIMITS.nameCharacters),
  );

  function save(): void {
    for (const id of removed)
      if (children.some((child) => child.id === id)) change({ kind: "remove-child", id });
    for (const child of rows.map(completed)) if (child) change({ kind: "put-child", child });
    keepDraft({ children: null });
    next();
  }

  return (
    <Step
      title="Who are you supporting?"
      lead={`Up to ${MOST_CHILDREN} children for now. Fields marked * are needed.`}
      ready={!faulty && rows.some(completed)}
      hint={
        faulty
          ? "Correct the marked field to continue."
          : "Give a relationship, month and year for at least one child."
      }
      back={back}
      next={save}
    >
      {rows.map((row, at) => (
        <ChildFields
          key={row.id}
          row={row}
          day={day}
          title={`Child ${at + 1}`}
          onEdit={(changed) => setRows(rows.with(at, { ...row, ...changed }))}
          onRemove={rows.length > 1 ? () => setRows(rows.toSpliced(at, 1), [row.id]) : undefined}
        />
      ))}
      {rows.length < MOST_CHILDREN && (
        <button
          type="button"
          onClick={() => setRows([...rows, blankRow()])}
          className="button justify-self-start"
        >
          Add another child
        </button>
      )}
    </Step>
  );
}

interface Props {
  row: ChildRow;
  day: string;
  title: string;
  onEdit(changed: Partial<ChildRow>): void;
  onRemove?(): void;
}

function ChildFields({ row, day, title, onEdit, onRemove }: Props): ReactNode {
  const months = monthsOf(row, day);
  const inFuture = months !== undefined && months < 0;
  const group = months === undefined || inFuture ? undefined : ageGroupOf(months);
  return (
    <fieldset aria-label={title} className="grid min-w-0 gap-3 border-rule border-t pt-2">
      <div className="flex min-h-12 items-center justify-between">
        <h2 className="type-heading">{title}</h2>
        {onRemove && (
          <button type="button" aria-label={`Remove ${title}`} onClick={onRemove} className="quiet-link">
            Remove
          </button>
        )}
      </div>
      <Field
        label="Nickname (optional)"
        autoComplete="off"
        value={row.name}
        error={overLimit(row.name, LIMITS.nameCharacters)}
        onChange={({ target }) => onEdit({ name: target.value })}
      />
      <SelectField
        label="Relationship *"
        value={row.relationship ?? ""}
        options={[
          UNSET,
          ...capitalized(["child", "student", "client", "other", row.relationship ?? "other"]),
        ]}
        onChange={({ target }) =>
          onEdit({ relationship: RELATIONSHIPS.find((each) => each === target.value) ?? null })
        }
      />
      <div className="field-pair">
        <SelectField
          label="Birth month *"
          value={row.birthMonth ?? ""}
          error={inFuture && "That month is in the future."}
          options={[UNSET, ...MONTH_OPTIONS]}
          onChange={({ target }) => onEdit({ birthMonth: Number(target.value) || null })}
        />
        <SelectField
          label="Birth year *"
          value={row.birthYear ?? ""}
          options={[UNSET, ...yearOptions(day, OLDEST_BIRTH_YEARS_AGO, row.birthYear)]}
          onChange={({ target }) => onEdit({ birthYear: Number(target.value) || null })}
        />
      </div>
      <p role="status">
        {group && (
          <>
            <strong>{group.label}</strong> · {group.tagline}
          </>
        )}
      </p>
      {months !== undefined && months >= 18 * 12 && <AgeNote band="teen" ageMonths={months} />}
    </fieldset>
  );
}
