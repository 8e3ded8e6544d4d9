import { grantAdmin, resetTwoFactor, revokeAdmin } from "./features/staff/roles.ts";
import { dump } from "./platform/backup/dump.ts";
import type { Clock } from "./platform/clock.ts";
import type { RunCommand } from "./platform/control.ts";
import type { Db } from "./platform/database/db.ts";
import { type Migration, migrate } from "./platform/database/migrate.ts";
import { StartError } from "./platform/start-error.ts";

const ON_AN_ACCOUNT = new Map([
  ["admin grant", grantAdmin],
  ["admin revoke", revokeAdmin],
  ["two-factor reset", resetTwoFactor],
]);

/** The `saywell` commands that need the database, whichever process has it. */
export function commandsOn(db: Db, migrations: Migration[], clock: Clock): RunCommand {
  return async ([name = "", email = ""], write) => {
    // Without migrating, as a backup is what one takes before an upgrade.
    if (name === "backup") return dump(db, migrations, clock.now(), write);
    const command = ON_AN_ACCOUNT.get(name);
    if (!command)
      throw new StartError(`The running server has no command "${name}". Restart it on this version.`);
    await migrate(db, migrations);
    await write(`${await command(db, email, clock.now())}\n`);
  };
}
