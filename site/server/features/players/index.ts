export { checkNewPassword } from "./check-new-password.ts";
export { checkAddress, checkPerson } from "./check-person.ts";
export { type Consent, recordConsents } from "./consents.ts";
export { createPlayers, type NewPlayer, type PlayerStatus } from "./create-players.ts";
export {
  addExclusions,
  excludedUntilDay,
  excludePlayer,
  exclusionEnds,
  FOR_LIFE,
  type Person,
  personHash,
  refuseIfExcluded,
} from "./exclusion.ts";
export { lockActivePlayer, lockPlayer, lockPlayerByEmail, type Player } from "./lock-player.ts";
export { hashPassword, withHasher } from "./passwords.ts";
export { playerData } from "./personal-data.ts";
export { identityOf, type ProfileDetails } from "./profile.ts";
export { storedPasswords } from "./registrations.ts";
export { playerRoutes } from "./routes.ts";
export { wrongTryStep } from "./wrong-tries.ts";
