import { BadgeCheck, ShieldAlert } from "lucide";
import type { ReactNode } from "react";
import { call } from "#shared/client/call.ts";
import { withClearance } from "#shared/flows/with-clearance.ts";
import { badgeText } from "#shared/i18n/identity-badge.ts";
import type { Language } from "#shared/i18n/language.ts";
import { Icon } from "#shared/ui/Icon.tsx";
import { Form, Submit } from "../form/Form.tsx";
import { useForm } from "../form/use-form.ts";

const readProfile = async (): Promise<string> => JSON.stringify(await call("GET /me/profile", {}));

export function IdentityBadge({ language, isVerified }: { language: Language; isVerified: boolean }): ReactNode {
  const text = badgeText[language];
  const form = useForm({
    language,
    async submit(_values, button) {
      const before = await readProfile();
      const from = button ?? document.body;
      const outcome = await withClearance({ language, from }, () =>
        call("GET /clearance", { query: { need: "identity" } }),
      );
      // The dialog saves to the profile that this page shows.
      if (outcome !== null || (await readProfile()) !== before) location.reload();
    },
  });
  return (
    <Form form={form} className="identity-standing">
      <div>
        <b className={isVerified ? "identity-badge verified" : "identity-badge"}>
          <Icon shape={isVerified ? BadgeCheck : ShieldAlert} />
          {isVerified ? text.verified : text.notVerified}
        </b>
        {!isVerified && <p className="fine">{text.why}</p>}
      </div>
      {!isVerified && <Submit form={form}>{text.verify}</Submit>}
    </Form>
  );
}
