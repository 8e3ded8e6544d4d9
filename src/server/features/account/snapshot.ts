import { z } from "@hono/zod-openapi";
import type { Mine } from "../../../domain/account/mine.ts";
import { STAFF_ROLES } from "../../../domain/desk/desk.ts";
import type { Caller } from "../../platform/auth/caller.ts";
import type { Clock } from "../../platform/clock.ts";
import type { Db } from "../../platform/database/db.ts";
import type { Site } from "../../platform/http/site.ts";
import type { Library } from "../../platform/library.ts";
import { subscriptionOf } from "../billing/queries.ts";
import { planStandingResponse, subscriptionResponse } from "../billing/routes.ts";
import { listBridges } from "../bridge/queries.ts";
import { bridgeResponse } from "../bridge/routes.ts";
import { listChildren } from "../children/queries.ts";
import { childResponse } from "../children/routes.ts";
import { standingInCommunity } from "../community/authors.ts";
import { standingResponse } from "../community/schemas.ts";
import { listCustomPrompts } from "../custom-prompts/queries.ts";
import { customPromptResponse } from "../custom-prompts/routes.ts";
import { nudgeStatusOf } from "../nudges/queries.ts";
import { nudgeStatusResponse } from "../nudges/routes.ts";
import { listOpened } from "../opened/queries.ts";
import { openedResponse } from "../opened/routes.ts";
import type { ShareKeyOf } from "../opened/share-keys.ts";
import { listInvitations } from "../pod/invitations.ts";
import { podsOf } from "../pod/members.ts";
import { invitationResponse, podPromptResponse, podResponse } from "../pod/schemas.ts";
import { listPodPrompts } from "../pod/shares.ts";
import { preferencesOf } from "../preferences/queries.ts";
import { preferencesSchema } from "../preferences/routes.ts";
import { listSaved } from "../saved/queries.ts";
import { savedResponse } from "../saved/routes.ts";
import { rolesOf } from "../staff/roles.ts";
import { useResponse } from "../uses/answer-routes.ts";
import { summarizeUses } from "../uses/queries.ts";
import { listRecentUses } from "../uses/recent.ts";
import { accountOf } from "./queries.ts";

export interface SnapshotParts {
  db: Db;
  site: Site;
  library: Library;
  shareKeyOf: ShareKeyOf;
  clock: Clock;
  billing?: { beganAt: Date };
}

export const accountResponse = z.object({
  id: z.string(),
  isGuest: z.boolean(),
  firstName: z.string().nullable(),
  lastName: z.string().nullable(),
  email: z.string().nullable(),
  emailVerified: z.boolean(),
  phone: z.string().nullish(),
  passwordless: z.boolean().optional(),
  unfinished: z.boolean().optional(),
  createdAt: z.string(),
});

export const snapshotResponse = z.object({
  account: accountResponse.nullable(),
  children: z.array(childResponse),
  opened: openedResponse,
  saved: z.array(savedResponse),
  uses: z.record(z.string(), z.object({ count: z.int(), lastUsedAt: z.string() })),
  recentUses: z.array(useResponse),
  preferences: preferencesSchema,
  pods: z.array(podResponse),
  invitations: z.array(invitationResponse),
  podPrompts: z.array(podPromptResponse),
  bridges: z.array(bridgeResponse),
  nudges: nudgeStatusResponse,
  community: standingResponse,
  customPrompts: z.array(customPromptResponse),
  roles: z.array(z.enum(STAFF_ROLES)),
  standing: planStandingResponse,
  subscription: subscriptionResponse.nullable(),
  wasEarly: z.boolean(),
});

/** All that a device keeps about the caller. What is no longer in it leaves the device. */
export async function snapshotOf(
  { db, site, library, shareKeyOf, clock, billing }: SnapshotParts,
  caller: Caller,
): Promise<Mine> {
  const children = await listChildren(db, caller);
  const pods = await podsOf(db, caller);
  const viewer = { id: caller.id, childIds: children.map(({ id }) => id), pods };
  return {
    account: await accountOf(db, caller.id),
    children,
    opened: await listOpened(db, caller, library, shareKeyOf),
    saved: await listSaved(db, caller, library),
    uses: await summarizeUses(db, caller, library),
    recentUses: await listRecentUses(db, viewer, library, clock.now()),
    preferences: await preferencesOf(db, caller.id),
    pods,
    invitations: await listInvitations(db, site, caller),
    podPrompts: await listPodPrompts(db, caller, pods, library, shareKeyOf),
    bridges: await listBridges(db, caller),
    nudges: await nudgeStatusOf(db, caller),
    community: await standingInCommunity(db, caller),
    customPrompts: await listCustomPrompts(db, caller.id),
    roles: await rolesOf(db, caller),
    standing: caller.standing,
    subscription: billing ? await subscriptionOf(db, caller.id) : null,
    wasEarly: billing !== undefined && caller.createdAt < billing.beganAt,
  };
}
