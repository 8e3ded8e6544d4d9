import { integer, pgTable, text, timestamp } from "drizzle-orm/pg-core";

/** Uses of one limit by one address or account, which is kept only as a keyed hash. */
export const rateCounts = pgTable("rate_counts", {
  key: text().primaryKey(),
  count: integer().notNull(),
  resetsAt: timestamp("resets_at", { withTimezone: true }).notNull(),
});
