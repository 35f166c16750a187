import type { Answer, Input } from "#shared/contracts/index.ts";
import type { RewardAndRedemptions } from "./props.ts";

const REDEMPTIONS_SHOWN = 20;

type Get = <Name extends "GET /rewards/{id}" | "GET /me/redemptions">(
  name: Name,
  input: Input<Name>,
) => Promise<Answer<Name>>;

/** For a page on the server and the widget in a browser alike. */
export async function loadReward(get: Get, id: number | string, isSignedIn: boolean): Promise<RewardAndRedemptions> {
  const [reward, mine] = await Promise.all([
    get("GET /rewards/{id}", { params: { id } }),
    isSignedIn ? get("GET /me/redemptions", { query: { rewardId: id, size: REDEMPTIONS_SHOWN } }) : null,
  ]);
  return { reward, mine: mine?.items ?? [] };
}
