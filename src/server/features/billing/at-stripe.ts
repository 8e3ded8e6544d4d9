import { setTimeout as pause } from "node:timers/promises";
import { and, eq, isNull, lt, or, sql } from "drizzle-orm";
import type { Caller } from "../../platform/auth/caller.ts";
import { requireAdult } from "../../platform/auth/caller.ts";
import { Problem } from "../../platform/http/problem.ts";
import { accountOf } from "../account/queries.ts";
import type { Row } from "./queries.ts";
import { type BillingParts, type Current, refresh } from "./refresh.ts";
import { stripeFault } from "./stripe.ts";
import { subscriptions } from "./tables.ts";

const WAIT_MS = 200;
const MOST_WAITS = 50;

export interface Customer {
  userId: string;
  id: string;
  email: string;
  current?: Current;
}

export function tryLater(): Problem {
  return new Problem(503, "We can’t reach our payment service just now. Please try again later.", {
    headers: [["Retry-After", "60"]],
  });
}

/** A lease and not a lock, which would hold a connection for as long as Stripe takes. */
async function takeTurn({ db, clock }: BillingParts, userId: string): Promise<Row> {
  await db.insert(subscriptions).values({ userId }).onConflictDoNothing();
  const isFree = or(isNull(subscriptions.busyUntil), lt(subscriptions.busyUntil, sql`now()`));
  for (let waits = 0; waits < MOST_WAITS; waits++) {
    const [row] = await db
      .update(subscriptions)
      .set({ busyUntil: sql`now() + interval '2 minutes'`, actedAt: clock.now() })
      .where(and(eq(subscriptions.userId, userId), isFree))
      .returning();
    if (row) return row;
    await pause(WAIT_MS);
  }
  throw new Problem(
    409,
    "Your last request is still with our payment service. Try again in a minute or two.",
  );
}

/** Null if they were deleted at Stripe. One with a plan who is merely unknown there may mean a wrong key, so is kept. */
async function knownCustomer({ stripe }: BillingParts, { customerId, plan }: Row): Promise<string | null> {
  if (!customerId) return null;
  try {
    return (await stripe.customers.retrieve(customerId)).deleted ? null : customerId;
  } catch (error) {
    if (!plan && stripeFault(error)?.code === "resource_missing") return null;
    throw error;
  }
}

/**
 * Runs one of a person's requests against Stripe's present state, one at a time, so that a second click sees what
 * the first did. Our copy is brought up to date before and after.
 */
export async function atStripe<Result>(
  parts: BillingParts,
  caller: Caller,
  work: (customer: Customer) => Promise<Result>,
): Promise<Result> {
  const { db, stripe, log } = parts;
  const { email } = await accountOf(db, caller.id);
  if (caller.isGuest) throw new Problem(403, "A plan needs an account. Sign up first.");
  requireAdult(caller);
  if (!email) throw new Problem(403, "A plan needs an email address, for receipts. Add one first.");
  const row = await takeTurn(parts, caller.id);
  const isTheirs = eq(subscriptions.userId, caller.id);
  try {
    const id = (await knownCustomer(parts, row)) ?? (await stripe.customers.create({ email })).id;
    if (id !== row.customerId) await db.update(subscriptions).set({ customerId: id }).where(isTheirs);
    const result = await work({ userId: caller.id, id, email, current: await refresh(parts, id) });
    // The work is done. If this look fails, the webhook will bring the news.
    await refresh(parts, id).catch((error) => log.warn({ error }, "Stripe didn't answer after a change"));
    return result;
  } catch (error) {
    const fault = stripeFault(error);
    if (!fault) throw error;
    if (fault.type === "StripeCardError")
      throw new Problem(402, "Your card was declined. Update it under “Card and invoices”, and try again.");
    // Its message can quote an address, or part of the key.
    log.warn(
      { type: fault.type, code: fault.code, param: fault.param, requestId: fault.requestId },
      "Stripe failed",
    );
    throw tryLater();
  } finally {
    await db.update(subscriptions).set({ busyUntil: null }).where(isTheirs);
  }
}
