import { accounts } from "./accounts.ts";
import { activities } from "./activities.ts";
import { catalogue } from "./catalogue.ts";
import { content } from "./content.ts";
import { drawings } from "./drawings.ts";
import { editing } from "./editing.ts";
import { expiry } from "./expiry.ts";
import { identity } from "./identity.ts";
import { ledger } from "./ledger.ts";
import { mail } from "./mail.ts";
import { memberImport } from "./member-import.ts";
import { membership } from "./membership.ts";
import { partners } from "./partners.ts";
import { platform } from "./platform.ts";
import { reports } from "./reports.ts";
import { results } from "./results.ts";
import { reveals } from "./reveals.ts";
import { rewards } from "./rewards.ts";
import { safeguards } from "./safeguards.ts";
import { setup } from "./setup.ts";
import { staff } from "./staff.ts";
import { store } from "./store.ts";
import { support } from "./support.ts";
import { sweepstakes } from "./sweepstakes.ts";
import { tickets } from "./tickets.ts";
import { webhooks } from "./webhooks.ts";

/** In order. Once a release has shipped a script, it is never edited: a change is a new script. */
export const migrations: Record<string, string> = {
  "001-platform": platform,
  "002-ledger": ledger,
  "003-accounts": accounts,
  "004-tickets": tickets,
  "005-results": results,
  "006-catalogue": catalogue,
  "007-mail": mail,
  "007-member-import": memberImport,
  "008-membership": membership,
  "009-content": content,
  "010-identity": identity,
  "011-reveals": reveals,
  "012-activities": activities,
  "013-rewards": rewards,
  "014-drawings": drawings,
  "015-expiry": expiry,
  "017-sweepstakes": sweepstakes,
  "018-store": store,
  "019-staff": staff,
  "020-editing": editing,
  "021-support": support,
  "022-reports": reports,
  "023-partners": partners,
  "024-webhooks": webhooks,
  "025-setup": setup,
  "026-safeguards": safeguards,
};
