import { type ReactNode, useState } from "react";
import { Link } from "react-router";
import type { Account } from "../../../domain/account/mine.ts";
import { SCREENS } from "../../../domain/screens.ts";
import { authenticate } from "../../offline/account.ts";
import { mine } from "../../offline/queue.ts";
import { useStore } from "../../offline/store.ts";
import { change } from "../../offline/sync.ts";
import { AccountOffer } from "../../parts/account-offer.tsx";
import { checkedName } from "../../parts/checked-name.ts";
import { NewPasswordField } from "../../parts/new-password.tsx";
import { Proof } from "../../parts/sign-in/proof.tsx";
import { toast } from "../../parts/toast.tsx";
import { EmailField, Field, PasswordField } from "../../ui/field.tsx";
import { type Fields, Form } from "../../ui/form.tsx";
import { Note } from "../../ui/note.tsx";
import { Page, Section } from "../../ui/page.tsx";

export function EditProfile(): ReactNode {
  const { account } = useStore(mine);
  return (
    <Page title="Edit profile" backTo={SCREENS.profile} columns>
      {account && !account.isGuest ? (
        <>
          <NameForm account={account} />
          {account.email && <AddressForm account={account} />}
          {!account.passwordless && <PasswordForm account={account} />}
          <Link to={SCREENS.security} className="quiet-link justify-self-start">
            Add or remove a way to sign in
          </Link>
        </>
      ) : (
        <AccountOffer title="A profile comes with an account" />
      )}
    </Page>
  );
}

function NameForm({ account }: { account: Account }): ReactNode {
  function save(field: Fields): void {
    const firstName = checkedName("Your first name", field("firstName"));
    change({ kind: "profile", firstName, lastName: checkedName("Your last name", field("lastName"), false) });
    toast("Your name is saved");
  }
  return (
    <Section title="Name">
      <Form submit="Save name" onSubmit={save}>
        <Field
          label="First name"
          name="firstName"
          autoComplete="given-name"
          defaultValue={account.firstName ?? ""}
          required
        />
        <Field
          label="Last name (optional)"
          name="lastName"
          autoComplete="family-name"
          defaultValue={account.lastName ?? ""}
        />
      </Form>
    </Section>
  );
}

function AddressForm({ account }: { account: Account }): ReactNode {
  const [sentTo, setSentTo] = useState<string>();
  async function save(field: Fields, form: HTMLFormElement): Promise<void> {
    await authenticate("change-email", { newEmail: field("email"), password: field("password") });
    setSentTo(field("email"));
    form.reset();
  }
  return (
    <Section title="Email">
      <Form submit="Change email" onSubmit={save}>
        <EmailField label="New email" hint={`It is ${account.email} now.`} />
        <Proof />
      </Form>
      <div role="status">{sentTo && <Note>Open the link that we sent to {sentTo} to confirm it.</Note>}</div>
    </Section>
  );
}

function PasswordForm({ account }: { account: Account }): ReactNode {
  async function save(field: Fields, form: HTMLFormElement): Promise<void> {
    await authenticate("change-password", { currentPassword: field("current"), newPassword: field("new") });
    toast("Password changed. Other devices are signed out.");
    form.reset();
  }
  return (
    <Section title="Password">
      <Form submit="Change password" onSubmit={save}>
        {/* Tells a password manager which entry to update. */}
        <input hidden readOnly autoComplete="username" value={account.email ?? account.phone ?? ""} />
        <PasswordField label="Current password" name="current" autoComplete="current-password" />
        <NewPasswordField label="New password" name="new" />
      </Form>
    </Section>
  );
}
