import { LockKeyhole } from "lucide";
import { type ReactNode, useEffect, useState } from "react";
import { call } from "#shared/client/call.ts";
import type { AccountRules } from "#shared/contracts/joining.ts";
import type { Profile } from "#shared/contracts/membership.ts";
import { formText } from "#shared/i18n/form.ts";
import type { Language } from "#shared/i18n/language.ts";
import { settingsText } from "#shared/i18n/settings/index.ts";
import { Button } from "#shared/ui/Button.tsx";
import { Icon } from "#shared/ui/Icon.tsx";
import { showMessage } from "../../scripts/message-bar.ts";
import { announceSaved } from "../../scripts/settings-saved.ts";
import { AddressFields, addressFieldFaults, addressIn, type Places } from "../form/AddressFields.tsx";
import { ConfirmDialog } from "../form/ConfirmDialog.tsx";
import { Form, Submit } from "../form/Form.tsx";
import { ContactFields, contactFaults, contactIn, IdentityFields, identityFaults } from "../form/PersonFields.tsx";
import { type ProfileName, profileValues } from "../form/profile-values.ts";
import { useForm } from "../form/use-form.ts";
import { useUnsavedWarning } from "../form/use-unsaved-warning.ts";
import { IdentityBadge } from "../identity/IdentityBadge.tsx";

interface ProfileFormProps {
  language: Language;
  profile: Profile;
  rules: AccountRules;
  places: Places;
  hasBadge: boolean;
}

export function ProfileForm({ language, profile, rules, places, hasBadge }: ProfileFormProps): ReactNode {
  const [text, common] = [settingsText[language].profile, formText[language]];
  const initial = profileValues(profile, places);
  const [saved, setSaved] = useState(initial);
  const [isVerified, setVerified] = useState(profile.verified);
  const [lock, setLock] = useState<"on" | "asking" | "off">(profile.verified ? "on" : "off");

  const form = useForm<ProfileName>({
    language,
    check: (values) => ({
      ...identityFaults(values, rules, language),
      ...contactFaults(values, language),
      ...addressFieldFaults(values, language),
    }),
    async submit(values) {
      const { firstName, lastName, birthDate } = values;
      const body = { firstName, lastName, birthDate, ...contactIn(values), homeAddress: addressIn(values) };
      setVerified((await call("PUT /me/profile", { body }, { language })).verified);
      setSaved(values);
      showMessage(text.updated, "success", 5);
      announceSaved();
    },
  });
  const unlocking = useForm({ language, submit: async () => setLock("off") });
  useEffect(() => {
    // The Edit button, to which the dialog would give the focus back, is gone.
    if (profile.verified && lock === "off") document.getElementById("firstName")?.focus();
  }, [profile.verified, lock]);
  const hasValues = form.values.country !== "";
  const isDirty =
    hasValues && (Object.keys(initial) as ProfileName[]).some((name) => form.values[name] !== saved[name]);
  useUnsavedWarning(isDirty);

  const fields = { form, language, initial };
  return (
    <>
      {hasBadge && <IdentityBadge language={language} isVerified={isVerified} />}
      {lock !== "off" && (
        <p className="notice success locked">
          <Icon shape={LockKeyhole} />
          <span>{text.locked}</span>
          <Button disabled={!form.isReady} onClick={() => setLock("asking")}>
            {text.edit}
          </Button>
        </p>
      )}
      <Form form={form} className="form marks-required">
        <p className="fine">{common.required}</p>
        <fieldset className="form" disabled={lock !== "off"}>
          <IdentityFields {...fields} />
          <AddressFields {...fields} places={places} required />
          <ContactFields {...fields} />
        </fieldset>
        <div className="actions">
          <Submit form={form} disabled={!isDirty || !form.isValid}>
            {common.save}
          </Submit>
          <p className="fine" role="status">
            {isDirty && (form.isValid ? text.unsaved : text.incomplete)}
          </p>
        </div>
      </Form>
      {lock === "asking" && (
        <ConfirmDialog
          language={language}
          form={unlocking}
          title={text.editTitle}
          confirmLabel={common.continue}
          onClose={() => setLock("on")}
        >
          <p>{text.editBody}</p>
        </ConfirmDialog>
      )}
    </>
  );
}
