import { grantAdmin, resetTwoFactor, revokeAdmin } from "./features/staff/roles.ts";
import type { Clock } from "./platform/clock.ts";
import type { RunCommand } from "./platform/control.ts";
import type { Db } from "./platform/database/db.ts";
import { StartError } from "./platform/start-error.ts";

/** The `saywell` commands that need the database, whichever process has it. */
export function commandsOn(db: Db, clock: Clock): RunCommand {
  return ([name, email = ""]) => {
    if (name === "admin grant") return grantAdmin(db, email, clock.now());
    if (name === "admin revoke") return revokeAdmin(db, email, clock.now());
    if (name === "two-factor reset") return resetTwoFactor(db, email, clock.now());
    throw new StartError(`The running server has no command "${name}". Restart it on this version.`);
  };
}
