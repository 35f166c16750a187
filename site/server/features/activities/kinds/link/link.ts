import type { Kind } from "../../kind.ts";

/** Nobody can prove that a page was read, so the cap is all that bounds this kind. */
export const link: Kind<"link"> = {
  show: (_, { setup }) => setup,
  deed: () => ({ perform: async () => ({}) }),
};
