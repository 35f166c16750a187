import type { RefusalFacts, RefusalKey } from "#shared/contracts/refusals.ts";

export class Refusal extends Error {
  readonly key: RefusalKey;
  readonly facts: RefusalFacts;

  constructor(key: RefusalKey, facts: RefusalFacts = {}) {
    super(key);
    this.key = key;
    this.facts = facts;
  }
}

export function refuse(key: RefusalKey, facts?: RefusalFacts): never {
  throw new Refusal(key, facts);
}
