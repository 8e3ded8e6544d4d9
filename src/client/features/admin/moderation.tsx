import type { ReactNode } from "react";
import { type Author, REPORT_REASONS } from "../../../domain/community/posts.ts";
import type { QueueItem } from "../../../domain/desk/desk.ts";
import { api } from "../../offline/api.ts";
import { Section } from "../../ui/page.tsx";
import { ActionButton, dateAndTime, Load, Rows, WithReason } from "./pieces.tsx";

const WHY = {
  danger: "May be about danger",
  newcomer: "A first post",
  contact: "A link or contact detail",
  edited: "Edited after a report",
  reports: "Hidden by reports",
};

export function Moderation(): ReactNode {
  return (
    <Load<{ queue: QueueItem[]; suspended: (Author & { reason: string })[] }>
      path="moderation"
      what="the queue"
    >
      {({ queue, suspended }, reload) => (
        <>
          <Section title="To review">
            <Rows items={queue} empty="Nothing is waiting.">
              {(item) => (
                <Item item={item} act={(path, body) => api("PUT", `admin/${path}`, body).finally(reload)} />
              )}
            </Rows>
          </Section>
          <Section title="Suspended">
            <Rows items={suspended} empty="Nobody is suspended.">
              {({ id, name, reason }) => (
                <>
                  <p>
                    <strong>{name}:</strong> {reason}
                  </p>
                  <ActionButton
                    label="Lift the suspension"
                    act={() => api("DELETE", `admin/suspensions/${id}`).then(reload)}
                  />
                </>
              )}
            </Rows>
          </Section>
        </>
      )}
    </Load>
  );
}

function Item({
  item,
  act,
}: {
  item: QueueItem;
  act(path: string, body: object): Promise<unknown>;
}): ReactNode {
  const { id, author, heldFor, reports, inReplyTo, prompt, context, version, createdAt } = item;
  const reasons = [...new Set(reports)].map(
    (reason) => `${REPORT_REASONS[reason]} (${reports.filter((each) => each === reason).length})`,
  );
  return (
    <>
      <p className={`font-bold ${heldFor === "danger" ? "text-help" : ""}`}>
        {heldFor ? WHY[heldFor] : "Reported"}
        {item.isSuspended ? ". Its writer is suspended" : !heldFor && ", and still visible"}
      </p>
      <p className="type-small text-ink-soft">
        {author.name} · {dateAndTime(createdAt)}
        {inReplyTo && ` · A comment on “${inReplyTo.slice(0, 120)}”`}
      </p>
      <blockquote className="type-say-small my-1 whitespace-pre-line border-edge border-l-2 pl-3">
        {prompt}
      </blockquote>
      {context && <p className="whitespace-pre-line">{context}</p>}
      {item.reportedText && (
        <p className="whitespace-pre-line">
          <strong>When it was reported, it said:</strong> {item.reportedText}
        </p>
      )}
      {reasons.length > 0 && <p className="text-ink-soft">Reports: {reasons.join(" · ")}</p>}
      <div className="flex flex-wrap gap-2">
        <ActionButton label="Approve" primary act={() => act(`posts/${id}/approval`, { version })} />
        <WithReason
          verb="Remove"
          title="Remove this?"
          act={(reason) => act(`posts/${id}/removal`, { reason })}
        />
        {!item.isSuspended && (
          <WithReason
            verb="Suspend"
            title={`Suspend ${author.name}?`}
            act={(reason) => act(`suspensions/${author.id}`, { reason })}
          />
        )}
      </div>
    </>
  );
}
