import type { RecordOf } from "#shared/contracts/records.ts";
import { addReward, changeReward, storedRewards } from "../../rewards/index.ts";
import { addBundle, changeBundle, connectPaymentProvider, listBundles, providerOf } from "../../store/index.ts";
import { sweepstakesDrafts } from "../../sweepstakes/index.ts";
import { type Kind, newestFirst, SHOWING_NOW, standingOf } from "../kind.ts";

export const rewards: Kind<RecordOf<"rewards"> & { stock?: number | null }> = {
  async list(club) {
    storedRewards.drop(club);
    const editedElsewhere = new Set((await sweepstakesDrafts(club)).map(({ id }) => id));
    const stocks = await club.db.selectFrom("rewardStock").selectAll().execute();
    const stockOf = new Map(stocks.map(({ rewardId, remaining }) => [rewardId, remaining]));
    const items = [...(await storedRewards.get(club)).values()].map(({ id, ...record }) => {
      const { title: name, internalName, externalId, imageUrl, cost, benefit } = record;
      return {
        id,
        name,
        internalName,
        externalId,
        imageUrl,
        cost,
        type: benefit.type,
        stock: stockOf.get(id) ?? null,
        ...standingOf(club, record),
        record,
      };
    });
    return newestFirst(items.filter(({ id }) => !editedElsewhere.has(id)));
  },
  add: (club, { stock, ...draft }) => addReward(club, draft, stock),
  change: (club, { id }, record) => changeReward(club, id, record),
  async rehearse(stage, { id }) {
    await changeReward(stage, id, { ...SHOWING_NOW, playerIds: null });
    return `/rewards/${id}`;
  },
};

export const bundles: Kind<RecordOf<"bundles">> = {
  list: async (club) =>
    (await listBundles(club)).map(({ id, ...record }) => {
      const { title: name, imageUrl, tokens, priceCents } = record;
      return { id, name, imageUrl, tokens, priceCents, ...standingOf(club, record), record };
    }),
  add: addBundle,
  change: (club, { id }, record) => changeBundle(club, id, record),
  async rehearse(stage, { id }, real) {
    const provider = providerOf(real);
    if (provider) connectPaymentProvider(stage, provider);
    await changeBundle(stage, id, SHOWING_NOW);
    return "/lucky-lounge/store";
  },
};
