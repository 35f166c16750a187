import type { Club } from "#server/platform/club.ts";
import { defineStep, type Step } from "#server/platform/database/guarded-write.ts";
import type { Db } from "#server/platform/database/tables.ts";
import { type Idempotency, onceFor } from "#server/platform/idempotency.ts";
import { refuse } from "#server/platform/refusal.ts";
import type { Hash } from "#server/platform/secrets.ts";
import type { Answer } from "#shared/contracts/index.ts";
import type { Receipt } from "#shared/contracts/rewards.ts";
import { clubDay, placeInRange } from "#shared/rules/club-time.ts";
import { storedReward } from "./catalogue.ts";
import type { CouponRow, RedemptionRow } from "./tables.ts";

/** Too many to guess, and few enough for Code 128 to fit across a phone. */
const CODE_DIGITS = 20;

type TillAnswer = Answer<"POST /coupon-checks">;
type Coupon = Omit<CouponRow, "codeHash">;

/** Worked out from the club's key each time, so that a copy of the database holds no coupon that can be spent. */
function codesOf(club: Club, { id, quantity }: RedemptionRow): string[] {
  return Array.from({ length: quantity }, (_, place) => {
    const number = BigInt(`0x${club.keyedHash("coupon code", `${id} ${place}`)}`);
    return number.toString().padStart(CODE_DIGITS, "0").slice(-CODE_DIGITS);
  });
}

const hashOf = (club: Club, typed: string): Hash =>
  club.keyedHash("coupon", typed.normalize("NFKC").replace(/[\s\p{Pd}]/gu, ""));

const addCoupon = defineStep<CouponRow>(
  "record",
  { codeHash: "uuid", rewardId: "integer", expiresOn: "date" },
  "insert into coupons select code_hash, reward_id, expires_on from given",
);

export function couponSteps(club: Club, redemption: RedemptionRow): Step[] {
  const { rewardId, expiresOn } = redemption;
  return codesOf(club, redemption).map((code) => addCoupon({ codeHash: hashOf(club, code), rewardId, expiresOn }));
}

const hasExpired = (club: Club, { expiresOn }: Coupon): boolean =>
  placeInRange(club.today(), null, expiresOn) === "after";

export async function couponsOf(club: Club, redemption: RedemptionRow): Promise<Receipt["coupons"]> {
  // The named export `raw` is a kind of barcode, not this function.
  const { raw } = (await import("bwip-js/node")).default;
  const codes = codesOf(club, redemption);
  const rows = await club.db
    .selectFrom("coupons")
    .select(["codeHash", "spentAt"])
    .where(
      "codeHash",
      "in",
      codes.map((code) => hashOf(club, code)),
    )
    .execute();
  const spentAt = new Map(rows.map((row) => [row.codeHash.replaceAll("-", ""), row.spentAt?.toISOString()]));
  return codes.map((code) => ({
    code,
    bars: (raw("code128", code, {})[0] as { sbs: number[] }).sbs,
    spentAt: spentAt.get(hashOf(club, code)) ?? null,
    isExpired: hasExpired(club, redemption),
  }));
}

/** It waits for a spend that is under way, and in a transaction holds the coupon. */
async function findSpendable(club: Club, db: Db, codeHash: Hash): Promise<Coupon> {
  const coupon = await db
    .selectFrom("coupons")
    .select(["rewardId", "expiresOn", "spentAt"])
    .where("codeHash", "=", codeHash)
    .forUpdate()
    .executeTakeFirst();
  if (!coupon) refuse("coupon.unknown");
  if (coupon.spentAt) refuse("coupon.spent", { day: clubDay(coupon.spentAt, club.settings.timeZone) });
  if (hasExpired(club, coupon)) refuse("coupon.expired", { day: coupon.expiresOn });
  return coupon;
}

async function forTill(club: Club, { rewardId, expiresOn }: Coupon): Promise<TillAnswer> {
  const { title, summary } = await storedReward(club, rewardId);
  return { rewardId, title, summary, expiresOn };
}

export async function checkCoupon(club: Club, code: string): Promise<TillAnswer> {
  return forTill(club, await findSpendable(club, club.db, hashOf(club, code)));
}

export async function spendCoupon(
  club: Club,
  code: string,
  keyId: number,
  idempotency: Idempotency | null,
): Promise<TillAnswer> {
  const codeHash = hashOf(club, code);
  const coupon = await onceFor(club, idempotency, async (trx) => {
    const found = await findSpendable(club, trx, codeHash);
    await trx
      .updateTable("coupons")
      .set({ spentAt: club.now(), spentByKey: keyId })
      .where("codeHash", "=", codeHash)
      .execute();
    return found;
  });
  return forTill(club, coupon);
}
