import { type Generated, sql } from "kysely";
import type { Db } from "#server/platform/database/tables.ts";
import type { Registration } from "#shared/contracts/joining.ts";
import type { Language } from "#shared/i18n/language.ts";
import type { PlayerStatus } from "./create-players.ts";

export interface RegistrationDetails {
  profile: Pick<Registration, "firstName" | "lastName" | "birthDate" | "phone" | "gender" | "homeAddress">;
  language: Language;
  inviterId: number | null;
  sendUpdates: boolean;
  /** The versions that were in force when the box was ticked. */
  accepted: { subject: string; version: string | null }[];
}

declare module "#server/platform/database/tables.ts" {
  interface Tables {
    registrations: {
      id: Generated<number>;
      email: string;
      passwordHash: string;
      details: RegistrationDetails;
      registeredAt: Date;
      dueAt: Date;
    };
  }
}

export interface StoredPasswords {
  id: number | null;
  status: PlayerStatus | null;
  passwordHash: string | null;
  /** Of the latest registrations that nobody has activated. They share the player's salt, or else each other's. */
  registeredHashes: string[];
}

/** One row, by one query, whether or not the address is known. */
export async function storedPasswords(db: Db, email: string): Promise<StoredPasswords> {
  const { rows } = await sql<StoredPasswords>`
    select id, status, password_hash,
      array(select password_hash from registrations where email = ${email} order by id desc limit 10) as registered_hashes
    from (select) as always left join players on email = ${email}`.execute(db);
  return rows[0] as StoredPasswords;
}
