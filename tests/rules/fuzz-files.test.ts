import { hash } from "node:crypto";
import { gzipSync } from "node:zlib";
import * as fc from "fast-check";
import { expect, test, vi } from "vitest";
import { signWebhook, webhookKey } from "#demo/plaid/webhooks.ts";
import { readGeoJson } from "#server/features/location/read-geojson.ts";
import { checksumOf } from "#server/gateways/nuvei/account.ts";
import { openDisputeNotice, openTransactionNotice } from "#server/gateways/nuvei/notices.ts";
import { plaidNotices } from "#server/gateways/plaid/notices.ts";
import { FORMAT } from "#server/platform/backup/format.ts";
import { readBackup } from "#server/platform/backup/read-backup.ts";
import { jsonLine } from "#server/platform/json-line.ts";
import { OperatorError } from "#server/platform/operator-error.ts";
import { proof as proofSchema } from "#shared/contracts/drawing-proof.ts";
import { QUICKNET } from "#shared/drawings/beacon.ts";
import { verifyDrawing } from "#shared/drawings/verify-drawing.ts";
import { roundFor } from "#shared/rules/beacon-round.ts";
import { damaged, inChunks, slowRuns, textFrom, unlessRefused } from "../support/fuzz.ts";
import { box } from "../support/location.ts";

const degrees = fc.integer({ min: -8900, max: 8900 }).map((hundredths) => hundredths / 100);
const polygon = fc.tuple(degrees, degrees, degrees, degrees).map((edges) => [box(...edges)]);

test("polygons come back as written, however they are wrapped", async () => {
  const feature = (coordinates) => ({ type: "Feature", geometry: { type: "Polygon", coordinates } });
  await fc.assert(
    fc.property(fc.array(polygon, { minLength: 1 }), (polygons) => {
      for (const file of [
        { type: "MultiPolygon", coordinates: polygons },
        { type: "FeatureCollection", features: polygons.map(feature) },
      ]) {
        expect(readGeoJson(JSON.stringify(file)).polygons).toEqual(polygons);
      }
    }),
  );
});

test("any other JSON gives polygons or names the fault", async () => {
  const types = ["Polygon", "MultiPolygon", "Feature", "FeatureCollection", "GeometryCollection", "constructor"];
  const junk = fc.oneof(fc.jsonValue({ maxDepth: 2 }), fc.constant({ toString: 1 }));
  const { object } = fc.letrec((tie) => ({
    inner: fc.oneof({ maxDepth: 3 }, junk, tie("object"), fc.array(tie("object"), { maxLength: 1 })),
    object: fc.record({
      type: fc.oneof({ weight: 4, arbitrary: fc.constantFrom(...types) }, junk),
      coordinates: fc.oneof(polygon, fc.array(junk, { maxLength: 2 })),
      geometry: tie("inner"),
      features: tie("inner"),
    }),
  }));
  const deep = `{"type":${"[".repeat(50_000)}${"]".repeat(50_000)}}`;
  for (const text of [deep, ...(await fc.sample(object)).map((each) => JSON.stringify(each))]) {
    const found = await unlessRefused(OperatorError, () => readGeoJson(text));
    if (found) expect(found.polygons.flat(3).every(Number.isFinite)).toBe(true);
  }
  const options = { OwnError: OperatorError, length: 600_000 };
  const ring = (positions) => readGeoJson(`{"type":"Polygon","coordinates":[[${positions.slice(0, -1)}[1,1]]]}`);
  expect(await slowRuns(["[1,1],", "["], ring, options)).toEqual([]);
});

const SECRET = "the merchant's secret";
const JSON_PIECES = ["{", "}", "[", '"', ":", ",", "1e999", "null", '"Chargeback":', '{"webhook_type":'];
const anyBody = fc.oneof(textFrom(JSON_PIECES), fc.json());

test("a payment notice that was altered is refused, or says the same about the money", async () => {
  const signed = { totalAmount: "5.00", currency: "USD", responseTimeStamp: "2027-01-02.10:00:00" };
  Object.assign(signed, { PPP_TransactionID: "123", Status: "APPROVED", productId: "an order" });
  const advanceResponseChecksum = checksumOf([SECRET, ...Object.values(signed)]);
  const notice = `${new URLSearchParams({ ...signed, advanceResponseChecksum })}`;
  const money = { amountCents: 500, currency: "USD", paymentId: "123", status: "approved" };
  const added = textFrom(["&", "=", "&totalAmount=", "&status=", "&currency=", "50", "%", "%00", "+"], 4);
  expect(openTransactionNotice(SECRET, notice)).toMatchObject(money);
  await fc.assert(
    fc.property(
      fc.oneof(
        damaged(Buffer.from(notice)).map(String),
        added.map((more) => notice + more),
      ),
      (content) => {
        expect(openTransactionNotice(SECRET, content) ?? money).toMatchObject(money);
      },
    ),
  );
  expect(
    await slowRuns(["&", "a=1&", "%", "1"], (text) => openTransactionNotice(SECRET, `totalAmount=${text}`)),
  ).toEqual([]);
});

test("a dispute that is signed but unreadable reaches staff, and one that is not signed is refused", async () => {
  await fc.assert(
    fc.property(anyBody, fc.string(), (rest, checksum) => {
      const body = `{${rest.replace(/^\{/, "")}`;
      expect(openDisputeNotice(SECRET, body, checksum)).toBeNull();
      expect(openDisputeNotice(SECRET, body, checksumOf([SECRET, body]))).toMatchObject({
        kind: "other",
        amountCents: 0,
      });
    }),
  );
});

test("an identity notice counts only with its own token, whatever it holds", async ({ onTestFinished }) => {
  const provider = vi.spyOn(globalThis, "fetch").mockImplementation(async () => Response.json({ key: webhookKey }));
  onTestFinished(() => provider.mockRestore());
  const open = plaidNotices({ origin: "https://provider.invalid", clientId: "", secret: "", templateId: "" });
  await fc.assert(
    fc.asyncProperty(anyBody, textFrom([".", "e30", "bnVsbA", "W10", "="]), async (body, forged) => {
      const token = await signWebhook(body);
      expect(await open(() => token, Buffer.from(body))).toEqual({ id: undefined });
      expect(await open(() => token, Buffer.from(`${body} `))).toBeNull();
      for (const start of ["", `${token.split(".")[0]}.`]) {
        expect(await open(() => start + forged, Buffer.from(body))).toBeNull();
      }
    }),
    { numRuns: 100 },
  );
});

const HEADER = { format: FORMAT, release: "1", madeAt: "", kind: "real", migrations: [], wrappedDataKey: "" };
const backupOf = (lines) => gzipSync([HEADER, ...lines].map(jsonLine).join(""));
const rowsIn = async (bytes) =>
  (await Array.fromAsync((await readBackup(inChunks(bytes, 64))).batches)).flatMap(({ rows }) => rows);

test("a backup gives back its rows, and a damaged one gives those same rows or is refused", async () => {
  await fc.assert(
    fc.asyncProperty(fc.array(textFrom(["(1,", "\u2028", "\u2029", "\u0085"], 4)), fc.gen(), async (rows, generate) => {
      const whole = backupOf([{ table: "players" }, ...rows, { end: true }]);
      expect(await rowsIn(whole)).toEqual(rows);
      const broken = generate(damaged, whole);
      expect((await unlessRefused(OperatorError, () => rowsIn(broken))) ?? rows).toEqual(rows);
    }),
    { numRuns: 150 },
  );
  for (const lines of await fc.sample(fc.array(fc.jsonValue({ maxDepth: 1 })), 50)) {
    await expect(rowsIn(backupOf(lines))).rejects.toThrow(OperatorError);
  }
});

test("any entries file and proof give a verdict, and a line that is not an entrant's fails the first check", async () => {
  const hex = fc.oneof(fc.stringMatching(/^([0-9a-f]{2})+$/), fc.stringMatching(/^[89ab][0-9a-f]{95}$/));
  const times = { drawDate: "2027-01-02T00:00:00.000Z", closedAt: "2027-01-01T00:00:00.000Z" };
  const terms = { ...times, chain: QUICKNET.hash, round: roundFor(times) };
  function verdictOn(file, signature = "00") {
    const beacon = { ...terms, signature, randomness: signature };
    const proof = { ...terms, entriesHash: hash("sha256", file), winners: 1, alternates: 5, beacon, picks: [] };
    return verifyDrawing(proofSchema.parse(proof), new Blob([file]));
  }
  await fc.assert(
    fc.asyncProperty(
      textFrom(["ab,1\n", "ab,1\n", "cd,20\n", "ab,0\n", ",", "-", "1e3"], 3),
      hex,
      async (file, signature) => {
        const isWellFormed = /^\uFEFF?([^\s,]+,[1-9]\d*\n)*$/.test(file);
        expect((await verdictOn(file, signature)).failed).toBe(isWellFormed ? "signature" : "entries");
      },
    ),
    { numRuns: 100 },
  );
  expect(await slowRuns(["a", ",", "\n", "a,1\n"], verdictOn, { length: 600_000 })).toEqual([]);
});
