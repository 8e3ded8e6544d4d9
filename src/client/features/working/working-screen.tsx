import { type ReactNode, useState } from "react";
import { Link, useSearchParams } from "react-router";
import { bandOfAge } from "../../../domain/age/bands.ts";
import { answersFor, stuckMoments, weeklyTallies, whatWorks } from "../../../domain/learning/answers.ts";
import { lessonsFrom } from "../../../domain/learning/lessons.ts";
import { findPrompt, momentOf } from "../../../domain/library/look-up.ts";
import type { Catalogue } from "../../../domain/library/types.ts";
import { HOME_PATH, SCREENS } from "../../../domain/screens.ts";
import { type ChildToday, useChildren, useChosenAge } from "../../offline/choices.ts";
import { mine } from "../../offline/queue.ts";
import { useStore } from "../../offline/store.ts";
import { localDay, today } from "../../offline/today.ts";
import { ChildChooser } from "../../parts/child-chooser.tsx";
import { DidItHelp } from "../../parts/did-it-help.tsx";
import { MoreHelp } from "../../parts/more-help.tsx";
import { PromptRows } from "../../parts/prompt-rows.tsx";
import { useFresh } from "../../parts/use-fresh.ts";
import { WithCatalogue } from "../../parts/with-catalogue.tsx";
import { Page, Section } from "../../ui/page.tsx";
import { History } from "./history.tsx";
import { describeTally, WeeksChart } from "./weeks-chart.tsx";

const WEEKS_CHARTED = 8;
const MOST_QUESTIONS = 3;
const NO_CHILD = "none";

export function WorkingScreen(): ReactNode {
  useFresh();
  const [params, setParams] = useSearchParams();
  const children = useChildren();
  const chosen = useChosenAge().child;
  const asked = params.get("child");
  const child = asked === NO_CHILD ? undefined : (children.find(({ id }) => id === asked) ?? chosen);
  const hasOthers = useStore(mine).recentUses.some(({ childId }) => childId === null);
  const show = (id: string): void => setParams({ child: id }, { replace: true, preventScrollReset: true });
  return (
    <Page
      title="What’s working"
      lead="From the answers to “Did it help?”, yours and your pod’s."
      backTo={SCREENS.profile}
      columns
    >
      {children.length > 0 && (
        <div className="wide:col-span-2">
          <ChildChooser
            among={children}
            others={hasOthers || !child ? [[NO_CHILD, "Someone else"]] : []}
            chosen={child?.id ?? NO_CHILD}
            onChoose={show}
          />
        </div>
      )}
      <WithCatalogue>
        {(catalogue) => <Findings key={child?.id} catalogue={catalogue} child={child} />}
      </WithCatalogue>
    </Page>
  );
}

function Findings({ catalogue, child }: { catalogue: Catalogue; child?: ChildToday }): ReactNode {
  const { recentUses } = useStore(mine);
  const day = useStore(today) ?? "";
  const childId = child?.id ?? null;
  const unanswered = recentUses.filter((use) => use.childId === childId && use.answer === null);
  // Fixed once there are any, so that a question stays while its answer is followed up.
  const [askedIds, setAskedIds] = useState<string[]>([]);
  if (askedIds.length === 0 && unanswered.length > 0)
    setAskedIds(unanswered.slice(0, MOST_QUESTIONS).map(({ id }) => id));
  const questions = recentUses.filter(({ id }) => askedIds.includes(id));

  const answers = answersFor(recentUses, childId);
  const working = whatWorks(answers);
  const leads = child ? lessonsFrom(catalogue, bandOfAge(child.months), answers, day).leads : [];
  const justMissed = questions
    .filter(({ answer }) => answer === "no")
    .map(({ promptId }) => findPrompt(catalogue, promptId)?.moment);

  if (answers.length + questions.length === 0) {
    return (
      <div className="grid justify-items-start gap-3">
        <h2 className="type-subtitle">No answers yet</h2>
        <p className="text-ink-soft">
          Tap “Use this” when you say a prompt. Later, once things are calm, we’ll ask whether it helped.
        </p>
        <Link to={HOME_PATH} className="button button-primary">
          Find some words
        </Link>
      </div>
    );
  }
  return (
    <>
      <div className="grid gap-7">
        {questions.length > 0 && (
          <Section title="Did it help?">
            {questions.map((use) => (
              <DidItHelp key={use.id} catalogue={catalogue} use={use} />
            ))}
          </Section>
        )}
        {stuckMoments(answers, catalogue).map(
          (id) => !justMissed.includes(id) && <MoreHelp key={id} moment={momentOf(catalogue, id)} />,
        )}
        {answers.length > 0 && (
          <Section title="Week by week">
            <WeeksChart weeks={weeklyTallies(answers, day, WEEKS_CHARTED, localDay)} />
          </Section>
        )}
        {working.length > 0 && (
          <Section title="Words that help">
            <PromptRows
              catalogue={catalogue}
              prompts={working.flatMap(({ promptId }) => findPrompt(catalogue, promptId) ?? [])}
              remark={({ id }) =>
                working
                  .flatMap(({ promptId, counts }) => (promptId === id ? describeTally(counts) : []))
                  .join()
              }
              namesMoment
            />
          </Section>
        )}
      </div>
      <div className="grid gap-7">
        {leads.length > 0 && (
          <Section title="Worth trying next">
            <PromptRows catalogue={catalogue} prompts={leads} namesMoment />
          </Section>
        )}
        {answers.length > 0 && (
          <Section title="Lately">
            <History catalogue={catalogue} answers={answers} />
          </Section>
        )}
      </div>
    </>
  );
}
