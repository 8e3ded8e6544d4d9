import lifebuoy from "@phosphor-icons/core/regular/lifebuoy.svg?raw";
import type { ReactNode } from "react";
import type { Catalogue } from "../../../domain/library/types.ts";
import type { SafetyKind } from "../../../domain/safety/kinds.ts";
import { Icon } from "../../ui/icon.tsx";
import { SmallSpeech } from "../speech.tsx";
import { CallButtons } from "./call-buttons.tsx";
import { CountryPicker } from "./country.tsx";

interface Props {
  catalogue: Catalogue;
  kind: SafetyKind;
  /** Links that sit beside the country. */
  more?: ReactNode;
  /** In a narrow box of another page, which has its own main heading. */
  inset?: boolean;
}

/** The next five minutes, on one phone screen: steps, words, then whom to call. */
export function GuideFirstSteps({ catalogue: { guides, helplines }, kind, more, inset }: Props): ReactNode {
  const guide = guides.find((each) => each.kind === kind);
  if (!guide) return null;
  const Heading = inset ? "h3" : "h1";
  return (
    <section
      aria-label="Safety help"
      className={`grid gap-3 ${inset ? "overflow-hidden rounded-tile bg-bg px-5 pt-4 pb-3 text-ink" : "wide:grid-cols-2 wide:gap-x-12 wide:gap-y-6"}`}
    >
      <header
        className={`-mx-5 -mt-4 grid gap-1 bg-help-bg px-5 py-3 ${inset ? "" : "wide:col-span-2 wide:m-0 wide:rounded-tile wide:p-6"}`}
      >
        <p className="type-small flex items-center gap-2 font-bold text-help">
          <Icon svg={lifebuoy} />
          Help first. Free, no account.
        </p>
        <Heading tabIndex={-1} className="type-title">
          {guide.headline}
        </Heading>
        <p>{guide.reassurance}</p>
      </header>
      <div className="grid gap-2">
        <ol className="grid gap-2">
          {guide.steps.map(({ title, detail }, at) => (
            <li key={title} className="flex gap-3">
              <span aria-hidden="true" className="type-subtitle w-[1rem] shrink-0 text-help">
                {at + 1}
              </span>
              <div>
                <p className="font-bold">{title}</p>
                <p className="text-ink-soft leading-tight">{detail}</p>
              </div>
            </li>
          ))}
        </ol>
        <div className="grid gap-1 pl-7">
          <p className="type-small font-bold">Say to {guide.say.to}:</p>
          <SmallSpeech line={guide.say.words} />
        </div>
      </div>
      <div className="grid content-start gap-2">
        <CallButtons guide={guide} helplines={helplines} />
        <div className="flex flex-wrap items-center justify-between gap-x-3">
          <CountryPicker helplines={helplines} />
          {more}
        </div>
      </div>
    </section>
  );
}
