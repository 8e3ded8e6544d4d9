import { type ReactNode, useState } from "react";
import type { Offered } from "../../../../domain/account/sign-in.ts";
import { api } from "../../../offline/api.ts";
import { useAnswer } from "../../../offline/use-answer.ts";
import { Fetching } from "../../../parts/fetching.tsx";
import { NewPasswordField } from "../../../parts/new-password.tsx";
import { CodeForm, HaveCode } from "../../../parts/sign-in/code-form.tsx";
import { PhoneFields, type TypedNumber, typedNumber } from "../../../parts/sign-in/phone-fields.tsx";
import { Choice, PasswordField } from "../../../ui/field.tsx";
import { type Fields, Form } from "../../../ui/form.tsx";
import { Note } from "../../../ui/note.tsx";
import type { WayProps } from "./way.ts";

const send = (to: TypedNumber): Promise<unknown> => api("POST", "auth/phone-number/send-otp", to);

export function ByPhone({ logIn }: WayProps): ReactNode {
  const site = useAnswer<{ signIn: Offered }>("site");
  const [number, setNumber] = useState<TypedNumber>();
  const [sent, setSent] = useState(false);
  const [withPassword, setWithPassword] = useState(false);
  const [settingPassword, setSettingPassword] = useState(false);
  const countries = site.value?.signIn.phoneCountries;
  if (!countries) return <Fetching of={site} what="the form" />;
  if (countries.length === 0) return <Note>Signing in by phone isn’t set up here.</Note>;

  async function begin(field: Fields): Promise<void> {
    const typed = typedNumber(field);
    if (withPassword) return logIn("sign-in/phone-number", { ...typed, password: field("password") });
    await send(typed);
    askForCode(field);
  }

  function askForCode(field: Fields): void {
    setNumber(typedNumber(field));
    setSent(true);
  }

  if (number && sent) {
    return (
      <CodeForm
        sentTo={number.phoneNumber}
        submit="Sign in"
        onCode={(code, field) =>
          logIn("phone-number/verify", { ...number, code, newPassword: field("password") || undefined })
        }
        onResend={() => send(number)}
        onWrongRecipient={() => setSent(false)}
      >
        <Choice checked={settingPassword} onChange={(event) => setSettingPassword(event.target.checked)}>
          Also choose a password, for next time
        </Choice>
        {settingPassword && <NewPasswordField label="New password" name="password" />}
      </CodeForm>
    );
  }
  return (
    <>
      <Form
        submit={withPassword ? "Log in" : "Text me a code"}
        onSubmit={begin}
        beside={!withPassword && <HaveCode onClick={askForCode} />}
      >
        <PhoneFields countries={countries} last={number} />
        {withPassword ? (
          <PasswordField label="Password" name="password" autoComplete="current-password" />
        ) : (
          <p className="type-small text-ink-soft">
            We send one text, and your carrier’s rates apply. If you’re new, this makes your account.
          </p>
        )}
      </Form>
      <button
        type="button"
        onClick={() => setWithPassword(!withPassword)}
        className="quiet-link justify-self-start"
      >
        {withPassword ? "New, or forgot your password? Get a code" : "Use my password instead"}
      </button>
    </>
  );
}
