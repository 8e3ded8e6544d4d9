import { type ReactNode, useState } from "react";
import { childName, isLargeGroup } from "../../../domain/family/children.ts";
import { type ChildAccess, LEVELS, type PodMember } from "../../../domain/family/pod.ts";
import { sendAtOnce } from "../../offline/at-once.ts";
import type { ChildToday } from "../../offline/choices.ts";
import { ConfirmButton } from "../../parts/confirm-button.tsx";
import { toast } from "../../parts/toast.tsx";
import { CancelButton, Dialog } from "../../ui/dialog.tsx";
import { Form } from "../../ui/form.tsx";
import { AccessFields, accessOf, type Levels, useOwnChildren } from "./access-fields.tsx";

export function MemberRow({
  member: { id, name, connection, access = {} },
}: {
  member: PodMember;
}): ReactNode {
  const children = useOwnChildren();
  const [levels, setLevels] = useState<Levels>();

  async function remove(): Promise<void> {
    await sendAtOnce("DELETE", `pod/members/${id}`);
    toast(`${name} is removed`);
  }

  return (
    <li className="grid gap-2 border-rule border-b py-3">
      <div className="grid gap-0.5">
        <p className="font-bold">{name}</p>
        <p className="text-ink-soft">{connection}</p>
        <p className="type-small text-ink-soft">{describeAccess(children, access)}</p>
      </div>
      <div className="flex flex-wrap gap-2">
        {children.length > 0 && (
          <button type="button" onClick={() => setLevels(access)} className="button">
            Change access<span className="sr-only"> for {name}</span>
          </button>
        )}
        <ConfirmButton verb="Remove" what={name} onConfirm={remove}>
          <p>
            They lose your children, your favorites and what’s working, at once. They keep their own account.
          </p>
        </ConfirmButton>
      </div>
      {levels && (
        <Dialog title={`What ${name} can see`} onClose={() => setLevels(undefined)}>
          {(close) => (
            <Form
              submit="Save"
              onSubmit={() =>
                sendAtOnce("PUT", `pod/members/${id}`, { access: accessOf(children, levels) }).then(close)
              }
              beside={<CancelButton onClick={close} />}
            >
              <p>
                Taking away editing deletes their Bridge pages for that child. Hiding a child also takes their
                answers out of what’s working, for good.
              </p>
              <AccessFields levels={levels} onChange={(changed) => setLevels({ ...levels, ...changed })} />
            </Form>
          )}
        </Dialog>
      )}
    </li>
  );
}

function describeAccess(children: ChildToday[], access: ChildAccess): string {
  const levelOf = ({ id }: ChildToday): string => (access[id] ? LEVELS[access[id]] : "Can’t see");
  const nameOf = (child: ChildToday): string => childName(child, child.months);
  if (!isLargeGroup(children))
    return children.map((child) => `${nameOf(child)}: ${levelOf(child).toLowerCase()}`).join(" · ");
  return [...new Set(children.map(levelOf))]
    .map((level) => {
      const those = children.filter((child) => levelOf(child) === level);
      return `${level} ${isLargeGroup(those) ? `${those.length} children` : those.map(nameOf).join(", ")}`;
    })
    .join(" · ");
}
