import type { ReactNode } from "react";
import { useNavigate } from "react-router";
import { bandLabel, bandOfAge, CHILD_BANDS, isChildBand } from "../../../domain/age/bands.ts";
import type { Bridge, BridgeDraft } from "../../../domain/family/bridge.ts";
import { childLabel, inListOrder } from "../../../domain/family/children.ts";
import type { Catalogue } from "../../../domain/library/types.ts";
import { TONE_LABELS } from "../../../domain/library/vocabulary.ts";
import { SCREENS } from "../../../domain/screens.ts";
import { sendAtOnce } from "../../offline/at-once.ts";
import { newId } from "../../offline/changes.ts";
import { useChildren, useChosenAge, useVoice } from "../../offline/choices.ts";
import { useDraft } from "../../offline/drafts.ts";
import { checkedNote, NoteField } from "../../parts/note-field.tsx";
import { toast } from "../../parts/toast.tsx";
import { SelectField } from "../../ui/field.tsx";
import { Form } from "../../ui/form.tsx";
import { Page } from "../../ui/page.tsx";
import { Segments } from "../../ui/segments.tsx";
import { PromptPicker } from "./prompt-picker.tsx";

/** Leave `bridge` out to make one. */
export function BridgeEditor({ catalogue, bridge }: { catalogue: Catalogue; bridge?: Bridge }): ReactNode {
  const navigate = useNavigate();
  const children = useChildren().filter(({ shared }) => shared?.level !== "view");
  const { child, band } = useChosenAge();
  const { tone } = useVoice();
  const { draft, set, discard } = useDraft<BridgeDraft & { id: string }>(
    `bridge:${bridge?.id ?? "new"}`,
    () => ({
      id: newId(),
      childId: children.find((each) => each.id === child?.id)?.id ?? null,
      band: band ?? "early",
      promptIds: [],
      note: "",
      tone,
      ...bridge,
    }),
  );

  function chooseWho(value: string): void {
    const picked = children.find((each) => each.id === value);
    if (picked) set({ childId: picked.id, band: bandOfAge(picked.months) });
    else if (isChildBand(value)) set({ childId: null, band: value });
  }

  async function save(): Promise<void> {
    if (draft.promptIds.length === 0) throw new Error("Choose at least one prompt.");
    const childId = children.find((each) => each.id === draft.childId)?.id ?? null;
    const saved = await sendAtOnce<Bridge>("PUT", `me/bridges/${draft.id}`, {
      ...draft,
      childId,
      note: checkedNote(draft.note),
    });
    discard();
    toast(
      saved.path === bridge?.path
        ? "Saved. The same link shows the changes."
        : "Your page is ready, with a new link",
    );
    await navigate(SCREENS.bridges, { replace: true });
  }

  return (
    <Page title={bridge ? "Edit the page" : "Make a page"} backTo={SCREENS.bridges}>
      <Form submit={bridge ? "Save changes" : "Make the page"} onSubmit={save}>
        <SelectField
          label="Who is it for?"
          hint={
            draft.childId
              ? "The page shows their nickname, and nothing else about them."
              : "The page names no child."
          }
          value={draft.childId ?? draft.band}
          onChange={({ target }) => chooseWho(target.value)}
          options={[
            ...inListOrder(children).map((each): [string, string] => [
              each.id,
              childLabel(each, each.months),
            ]),
            ...CHILD_BANDS.map((each): [string, string] => [each, `${bandLabel(each)}, as for a class`]),
          ]}
        />
        <Segments
          label="Tone"
          options={TONE_LABELS}
          value={draft.tone}
          onChange={(picked) => set({ tone: picked })}
        />
        <NoteField
          label="A note (optional)"
          hint="Anyone with the link can read it."
          value={draft.note}
          onChange={(note) => set({ note })}
        />
        <PromptPicker catalogue={catalogue} draft={draft} onChange={(promptIds) => set({ promptIds })} />
      </Form>
    </Page>
  );
}
