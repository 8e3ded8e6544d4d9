import { type ReactNode, useState } from "react";
import { Link, useSearchParams } from "react-router";
import { HOME_PATH, SCREENS } from "../../../domain/screens.ts";
import { authenticate } from "../../offline/account.ts";
import { mine } from "../../offline/queue.ts";
import { useStore } from "../../offline/store.ts";
import { Form } from "../../ui/form.tsx";
import { Note } from "../../ui/note.tsx";
import { AuthPage } from "./auth-page.tsx";

/** Only to say whose link it is. The server checks the signature. */
function addressesIn(token: string): { email?: string; updateTo?: string } {
  try {
    const { email, updateTo } = JSON.parse(
      atob(token.split(".")[1]?.replaceAll("-", "+").replaceAll("_", "/") ?? ""),
    );
    return typeof email === "string" ? { email, updateTo: updateTo && String(updateTo) } : {};
  } catch {
    return {};
  }
}

export function VerifyScreen(): ReactNode {
  const token = useSearchParams()[0].get("token") ?? "";
  const { email, updateTo } = addressesIn(token);
  const address = updateTo ?? email;
  const { account } = useStore(mine);
  const current = account?.isGuest === false && (account.email ?? "another account");
  const [done, setDone] = useState(false);

  async function confirm(): Promise<void> {
    await authenticate("verify-email", { token });
    setDone(true);
  }

  function body(): ReactNode {
    if (!address) return <Note>This link is incomplete. Open it from the email again.</Note>;
    if (done) return <p role="status">Thank you. {address} is confirmed.</p>;
    if (current && current !== email && current !== updateTo) {
      return (
        <Note>
          This link is for {address}, but {current} is signed in here. Sign out from your profile, then open
          the link again.
        </Note>
      );
    }
    return (
      <Form submit="Confirm my address" onSubmit={confirm}>
        <p>
          This confirms <strong>{address}</strong>.
          {!current &&
            !updateTo &&
            " You’ll be signed in here, and anything added on this device joins that account, so go on only if you made the account yourself."}
        </p>
      </Form>
    );
  }

  return (
    <AuthPage title={done ? "You’re all set" : "Confirm your email"} backTo={HOME_PATH}>
      {body()}
      {done ? (
        <Link to={current ? HOME_PATH : SCREENS.auth} className="button button-primary min-h-14">
          {current ? "Go to Home" : "Log in"}
        </Link>
      ) : (
        <Link to={SCREENS.profile} className="quiet-link justify-self-start">
          Need a new link? Go to your profile
        </Link>
      )}
    </AuthPage>
  );
}
