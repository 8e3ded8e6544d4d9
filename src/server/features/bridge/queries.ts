import { and, desc, eq, ne } from "drizzle-orm";
import { BRIDGE_LIMITS, type Bridge, type BridgeDraft } from "../../../domain/family/bridge.ts";
import { type Caller, inTurn } from "../../platform/auth/caller.ts";
import type { Db } from "../../platform/database/db.ts";
import { load, query, type Read, USER } from "../../platform/database/reads.ts";
import { Problem } from "../../platform/http/problem.ts";
import type { Library } from "../../platform/library.ts";
import { moveRecords, type PersonalData } from "../../platform/personal-data.ts";
import { newToken } from "../../platform/tokens.ts";
import { noSuchChild, standingOf } from "../children/queries.ts";
import { openPrompt, promptNamed } from "../opened/queries.ts";
import { bridges } from "./tables.ts";

function shown({ userId: _, token, updatedAt, ...rest }: typeof bridges.$inferSelect): Bridge {
  return { ...rest, path: `/bridge/${token}`, updatedAt: updatedAt.toISOString() };
}

const made = query.select().from(bridges).where(eq(bridges.userId, USER)).orderBy(desc(bridges.updatedAt));

export const bridgesRead: Read<Bridge[]> = { selects: [made], from: (found) => found(made).map(shown) };

async function editableChildId(db: Db, caller: Caller, id: string): Promise<string> {
  const child = await standingOf(db, caller, id);
  if (child.is !== "theirs") throw noSuchChild();
  if (child.level === "view")
    throw new Problem(
      403,
      "A page with this child’s nickname needs the right to edit. Make one for their age instead.",
    );
  return child.id;
}

/** An edit keeps the link. */
export function putBridge(
  db: Db,
  caller: Caller,
  library: Library,
  { id, ...draft }: BridgeDraft & { id: string },
  now: Date,
): Promise<Bridge> {
  const prompts = [...new Set(draft.promptIds.map((promptId) => promptNamed(library, promptId)))];
  const packed = prompts.find(({ pack }) => pack);
  if (packed) throw new Problem(400, `promptIds: ${packed.id} is in a pack, and a pack can’t go on a page.`);

  return inTurn(db, caller, async () => {
    const childId = draft.childId && (await editableChildId(db, caller, draft.childId));
    if (
      (await db.$count(bridges, and(eq(bridges.userId, caller.id), ne(bridges.id, id)))) >=
      BRIDGE_LIMITS.pages
    )
      throw new Problem(409, `The limit is ${BRIDGE_LIMITS.pages} pages. Revoke one to make another.`);
    // People share only what they may read.
    for (const prompt of prompts) await openPrompt(db, caller, library, { prompt, now });
    const content = { ...draft, childId, promptIds: prompts.map((prompt) => prompt.id), updatedAt: now };
    const [row] = await db
      .insert(bridges)
      .values({ ...content, id, userId: caller.id, token: newToken() })
      .onConflictDoUpdate({ target: [bridges.userId, bridges.id], set: content })
      .returning();
    if (!row) throw new Error("The page was not stored.");
    return shown(row);
  });
}

export async function revokeBridge(db: Db, caller: Caller, id: string): Promise<void> {
  await db.delete(bridges).where(and(eq(bridges.userId, caller.id), eq(bridges.id, id)));
}

export const bridgeData: PersonalData = {
  tables: [bridges],
  // Without the links: an export gets mailed around.
  export: async (db, id) => ({
    bridges: (await load(db, bridgesRead, { userId: id })).map(({ path: _, ...rest }) => rest),
  }),
  merge: (db, guestId, accountId) => moveRecords(db, bridges, guestId, accountId),
};
