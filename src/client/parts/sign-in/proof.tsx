import type { ReactNode } from "react";
import { Link, useLocation } from "react-router";
import type { Methods } from "../../../domain/account/sign-in.ts";
import { SCREENS } from "../../../domain/screens.ts";
import { mine } from "../../offline/queue.ts";
import { useStore } from "../../offline/store.ts";
import { useAnswer } from "../../offline/use-answer.ts";
import { PasswordField } from "../../ui/field.tsx";
import { Note } from "../../ui/note.tsx";

/** What a sensitive change takes: the `password` field or, for an account that has none, a recent log-in. */
export function Proof(): ReactNode {
  if (useStore(mine).account?.passwordless) return <RecentLogIn />;
  return <PasswordField label="Your password" name="password" autoComplete="current-password" />;
}

function RecentLogIn(): ReactNode {
  const { pathname, search } = useLocation();
  if (!useAnswer<Methods>("me/sign-in-methods").value?.mustLogInAgain) return null;
  return (
    <Note>
      To be sure that it’s you,{" "}
      <Link
        to={`${SCREENS.auth}?${new URLSearchParams({ again: "1", next: pathname + search })}`}
        className="link"
      >
        log in again
      </Link>{" "}
      first.
    </Note>
  );
}
