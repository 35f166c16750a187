import { randomBytes } from "node:crypto";
import { sql } from "kysely";
import { Secret, TOTP } from "otpauth";
import type { Club } from "#server/platform/club.ts";
import type { Db } from "#server/platform/database/tables.ts";
import type { Hash } from "#server/platform/secrets.ts";
import { readableCode } from "#shared/rules/readable-code.ts";

const RECOVERY_CODES = 8;

const bare = (typed: string): string =>
  typed
    .normalize("NFKC")
    .replace(/[\s\p{Pd}]/gu, "")
    .toUpperCase();
const recoveryHash = (club: Club, typed: string): Hash => club.keyedHash("staff recovery code", bare(typed));

export function newSealedSecret(club: Club): string {
  return club.seal(new Secret({ size: 20 }).base32);
}

/** What an authenticator app needs: as a QR code, as a link, and to type. */
export async function describeAuthenticator(
  club: Club,
  { email, sealedSecret }: { email: string; sealedSecret: string },
): Promise<{ secret: string; uri: string; qrSvg: string }> {
  const secret = club.unseal(sealedSecret);
  // In the link, a colon parts the issuer from the account.
  const uri = new TOTP({ issuer: club.settings.name.replaceAll(":", " "), label: email, secret }).toString();
  const { toSVG } = await import("bwip-js/node");
  return { secret, uri, qrSvg: toSVG({ bcid: "qrcode", text: uri }) };
}

export function newRecoveryCodes(club: Club): { recoveryCodes: string[]; recoveryHashes: Hash[] } {
  const recoveryCodes = Array.from({ length: RECOVERY_CODES }, () => readableCode(randomBytes(16).toString("hex")));
  return { recoveryCodes, recoveryHashes: recoveryCodes.map((code) => recoveryHash(club, code)) };
}

/** Whether this is the app's code, give or take a step, or a recovery code. The update is what makes each work once. */
export async function spendCode(
  club: Club,
  db: Db,
  { id, sealedSecret }: { id: number; sealedSecret: string },
  typed: string,
): Promise<boolean> {
  const account = db.updateTable("staff").where("id", "=", id).where("sealedSecret", "=", sealedSecret).returning("id");
  const token = bare(typed);
  if (!/^\d{6}$/.test(token)) {
    const hash = recoveryHash(club, typed);
    const spend = account
      .set({ recoveryHashes: sql`array_remove(recovery_hashes, ${hash})` })
      .where(sql<boolean>`${hash} = any (recovery_hashes)`);
    return Boolean(await spend.executeTakeFirst());
  }
  const [app, timestamp] = [new TOTP({ secret: club.unseal(sealedSecret) }), Date.now()];
  const drift = app.validate({ token, timestamp, window: 1 });
  if (drift === null) return false;
  const lastStep = app.counter({ timestamp }) + drift;
  return Boolean(await account.set({ lastStep }).where("lastStep", "<", lastStep).executeTakeFirst());
}
