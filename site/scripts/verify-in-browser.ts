import { request } from "#shared/client/request.ts";
import { type Verdict, type VerifyOptions, verifyDrawing } from "#shared/drawings/verify-drawing.ts";

/** Downloads a drawing's two files, and checks them, and that the picks on the page are theirs. */
export async function verifyInBrowser(id: number, shownPicks: string[], options: VerifyOptions): Promise<Verdict> {
  const [proof, entries] = await Promise.all([
    request("GET /drawings/{id}/proof", { params: { id } }),
    fetch(`/api/v1/drawings/${id}/entries`),
  ]);
  if (!entries.ok) throw new Error(`The entries file answered ${entries.status}.`);
  const verdict = await verifyDrawing(proof, await entries.blob(), options);
  if (verdict.failed || shownPicks.join() === proof.picks.join()) return verdict;
  return { passed: verdict.passed.filter((check) => check !== "picks"), failed: "picks" };
}
