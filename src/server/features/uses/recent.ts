import { and, desc, eq, gt, inArray, or, sql } from "drizzle-orm";
import { keysOf } from "../../../domain/account/focus.ts";
import { peopleIn } from "../../../domain/family/pod.ts";
import { ANSWERS, type Use, WEEKS_REMEMBERED } from "../../../domain/learning/answers.ts";
import { momentOf } from "../../../domain/library/look-up.ts";
import { query, type Read, USER } from "../../platform/database/reads.ts";
import type { Library } from "../../platform/library.ts";
import { children, relationships } from "../children/tables.ts";
import { podsRead } from "../pod/pods-read.ts";
import { podShares } from "../pod/tables.ts";
import { promptUses } from "./tables.ts";

const MOST_LISTED = 1000;

const { id, userId, promptId, childId, usedAt, answer, note } = promptUses;

const answeredInPod = and(
  sql`${childId} = any(array(select ${relationships.childId} from ${relationships} where ${relationships.userId} = ${USER}))`,
  inArray(answer, keysOf(ANSWERS)),
);

const recent = query
  .select({ id, userId, promptId, childId, usedAt, answer, note, sharedWith: podShares.ownerId })
  .from(promptUses)
  .leftJoin(children, eq(children.id, childId))
  .leftJoin(
    podShares,
    and(
      eq(podShares.userId, userId),
      eq(podShares.ownerId, children.userId),
      eq(podShares.promptId, promptId),
    ),
  )
  .where(
    and(
      or(eq(userId, USER), answeredInPod),
      gt(
        usedAt,
        sql`${sql.placeholder("now")}::timestamptz - ${sql.raw(`interval '${WEEKS_REMEMBERED * 7 * 24} hours'`)}`,
      ),
    ),
  )
  .orderBy(desc(usedAt), id)
  .limit(MOST_LISTED);

/** The person's own uses, and others' answers about their children: never a note, and nothing sensitive unless shared. */
export const recentUsesRead: Read<Use[], { library: Library; now: Date }> = {
  selects: [recent, ...podsRead.selects],
  from(found, given) {
    const { library } = given;
    const names = new Map(
      podsRead
        .from(found, given)
        .flatMap(peopleIn)
        .map(({ id, name }) => [id, name]),
    );
    return found(recent).flatMap(
      ({ id, userId, promptId, childId, usedAt, answer, note, sharedWith }): Use[] => {
        const prompt = library.find(promptId);
        if (!prompt) return [];
        const use = { id, promptId: prompt.id, childId, usedAt: usedAt.toISOString(), answer };
        if (userId === given.userId) return [{ ...use, ...(note && { note }) }];
        const hidden = momentOf(library.catalogue, prompt.moment).sensitive && !sharedWith;
        return hidden ? [] : [{ ...use, by: names.get(userId) ?? "Someone in the pod" }];
      },
    );
  },
};
