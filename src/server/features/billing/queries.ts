import { eq, sql } from "drizzle-orm";
import { type Held, type Standing, standingAt } from "../../../domain/plans/access.ts";
import { GUARANTEE_DAYS } from "../../../domain/plans/plans.ts";
import type { Subscription } from "../../../domain/plans/subscription.ts";
import { DAY_MS } from "../../../domain/schedule/days.ts";
import type { Db } from "../../platform/database/db.ts";
import { load, query, type Read, USER } from "../../platform/database/reads.ts";
import type { PersonalData } from "../../platform/personal-data.ts";
import { podMembers } from "../pod/tables.ts";
import { subscriptions } from "./tables.ts";

export type Row = typeof subscriptions.$inferSelect;

// A pod's co-caregiver is the member who joined first.
const plansHeld = query
  .select({ userId: subscriptions.userId, plan: subscriptions.plan, until: subscriptions.accessUntil })
  .from(subscriptions)
  .where(sql`${subscriptions.userId} = any(${USER}::text || array(
    select joined.owner_id from ${podMembers} as joined
    where joined.user_id = ${USER} and not exists (
      select from ${podMembers} as earlier
      where earlier.owner_id = joined.owner_id and (earlier.joined_at, earlier.user_id) < (joined.joined_at, joined.user_id))))`);

const standingRead: Read<Standing, { now: Date }> = {
  selects: [plansHeld],
  from(found, { userId, now }) {
    const held = (own: boolean): Held[] =>
      found(plansHeld).flatMap((row) =>
        row.plan && (row.userId === userId) === own
          ? { plan: row.plan, until: row.until?.toISOString() ?? null }
          : [],
      );
    return standingAt({ billing: true, own: held(true)[0] ?? null, shared: held(false) }, now);
  },
};

/** One query, and no call to Stripe. */
export const standingWithBilling = (db: Db, userId: string, now: Date): Promise<Standing> =>
  load(db, standingRead, { userId, now });

export async function rowOf(db: Db, userId: string): Promise<Row | undefined> {
  return (await db.select().from(subscriptions).where(eq(subscriptions.userId, userId)))[0];
}

export function refundUntil({ firstPaidAt, refunded }: Row): Date | null {
  return firstPaidAt && !refunded ? new Date(firstPaidAt.getTime() + GUARANTEE_DAYS * DAY_MS) : null;
}

const own = query.select().from(subscriptions).where(eq(subscriptions.userId, USER));

export const subscriptionRead: Read<Subscription | null> = {
  selects: [own],
  from: (found) => shown(found(own)[0]),
};

/** Null for someone who has never paid. */
function shown(row: Row | undefined): Subscription | null {
  if (!row?.firstPaidAt) return null;
  const { plan, paymentFailed, cancels, nextPlan } = row;
  return {
    plan,
    paymentFailed,
    cancels,
    nextPlan,
    periodEnd: row.periodEnd?.toISOString() ?? null,
    refundUntil: refundUntil(row)?.toISOString() ?? null,
  };
}

export const billingData: PersonalData = {
  tables: [subscriptions],
  export: async (db, userId) => ({ billing: (await rowOf(db, userId)) ?? null }),
};
