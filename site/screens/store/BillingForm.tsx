import { LockKeyhole } from "lucide";
import { type ReactNode, useState } from "react";
import { call } from "#shared/client/call.ts";
import { randomId } from "#shared/client/request.ts";
import type { Answer } from "#shared/contracts/index.ts";
import type { AccountRules } from "#shared/contracts/joining.ts";
import type { Quote } from "#shared/contracts/store.ts";
import { withClearance } from "#shared/flows/with-clearance.ts";
import { formText } from "#shared/i18n/form.ts";
import { formatsFor } from "#shared/i18n/formats.ts";
import { personText } from "#shared/i18n/person.ts";
import { storePagesText } from "#shared/i18n/store-pages.ts";
import { formatPhone, phoneDigits } from "#shared/rules/phone.ts";
import { orderPath, STORE_PATH } from "#shared/rules/store-paths.ts";
import { Field } from "#shared/ui/Field.tsx";
import { Icon } from "#shared/ui/Icon.tsx";
import { noticePath } from "../../paths.ts";
import { showMessage } from "../../scripts/message-bar.ts";
import { type AddressName, addressFieldFaults, addressIn } from "../form/AddressFields.tsx";
import { Form, Submit } from "../form/Form.tsx";
import { IdentityFields, type IdentityName, identityFaults } from "../form/PersonFields.tsx";
import { useForm, type Values } from "../form/use-form.ts";
import { PaymentDialog } from "./PaymentDialog.tsx";
import type { outcomeOf } from "./payment-result.ts";
import { type BillingAddressProps, isAddress, useBillingAddress } from "./use-billing-address.tsx";

interface BillingFormProps extends Omit<BillingAddressProps, "form"> {
  quote: Quote;
  rules: AccountRules;
  person: Values<IdentityName | "phone">;
}

export function BillingForm({ quote, rules, person, ...addresses }: BillingFormProps): ReactNode {
  const { language, home } = addresses;
  const [text, common] = [storePagesText[language].billing, formText[language]];
  const [order, setOrder] = useState<Answer<"POST /orders"> | null>(null);

  const form = useForm<IdentityName | "phone" | AddressName>({
    language,
    check(values) {
      const faults = addressFieldFaults(values, language);
      return {
        ...identityFaults(values, rules, language),
        ...faults,
        address1: faults.address1 && common.invalid(text.address),
        phone: !phoneDigits(values.phone) && common.invalid(personText[language].phone),
      };
    },
    async submit(values, submitter) {
      const { firstName, lastName, birthDate, phone } = values;
      const body = {
        items: quote.lines.map(({ id, quantity }) => ({ bundleId: id, quantity })),
        billing: { firstName, lastName, birthDate, phone, address: addressIn(values) },
        usesHomeAddress: isAddress(values, home.address),
        expectedTotalCents: quote.totalCents,
      };
      const options = { language, idempotencyKey: randomId() };
      const from = submitter ?? document.body;
      setOrder(await withClearance({ language, from }, () => call("POST /orders", { body }, options)));
    },
  });
  const address = useBillingAddress({ form, ...addresses });

  async function end(id: string, outcome: ReturnType<typeof outcomeOf>): Promise<void> {
    if (outcome === "watch") return location.replace(orderPath(id));
    if (outcome === "failed") return location.replace(noticePath("paymentFailed", STORE_PATH));
    // Closing the dialog, and not only removing it, gives the focus back.
    document.querySelector<HTMLDialogElement>("dialog.payment")?.close();
    setOrder(null);
    if (outcome === "invalid") return showMessage(text.invalid, "error", 5);
    // The frame may have been closed just after paying, and the player must not be led to pay again.
    const now = await call("GET /me/orders/{id}", { params: { id } }).catch(() => null);
    if (now?.status === "paid" || now?.status === "pending") location.replace(orderPath(id));
  }

  return (
    <>
      <Form form={form} className="form marks-required">
        <p className="fine">{common.required}</p>
        <IdentityFields {...{ form, language }} initial={person} />
        <Field
          {...form.field("phone")}
          label={personText[language].phone}
          defaultValue={formatPhone(person.phone)}
          type="tel"
          autoComplete="tel-national"
          required
        />
        {address.fields}
        <Submit form={form}>
          <Icon shape={LockKeyhole} />
          {`${text.proceed} · ${formatsFor(language, "UTC").money(quote.totalCents)}`}
        </Submit>
        <p className="fine">
          {text.cardElsewhere}{" "}
          <a href="/media/terms_conditions_ll" target="_blank" rel="noopener">
            {text.terms}
          </a>
        </p>
      </Form>
      {address.dialog}
      {order && (
        <PaymentDialog language={language} paymentUrl={order.paymentUrl} onEnd={(outcome) => end(order.id, outcome)} />
      )}
    </>
  );
}
