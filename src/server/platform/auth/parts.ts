import type { Clock } from "../clock.ts";
import type { Db } from "../database/db.ts";
import type { RateLimits } from "../http/rate-limits.ts";
import type { Site } from "../http/site.ts";
import type { Log } from "../log.ts";
import type { Mail } from "../mail/mail.ts";
import type { Settings } from "../settings/settings.ts";

/** What features do at these points, inside the request's transaction. */
interface AccountHooks {
  afterConfirming(userId: string): Promise<void>;
  /** The address's owner has taken an unconfirmed account, which a stranger may have made. */
  afterClaiming(userId: string): Promise<void>;
  beforeDeleting(userId: string): Promise<void>;
  mergeGuest(guestId: string, accountId: string): Promise<void>;
}

export interface AuthParts {
  settings: Settings;
  site: Site;
  db: Db;
  mail: Mail;
  limits: RateLimits;
  clock: Clock;
  log: Log;
  hooks: AccountHooks;
}
