import { randomUUID } from "node:crypto";
import { keyIn } from "./smtp.ts";

export const GOOD_PASSWORD = "Ocotillo#Bloom7";
export const newEmail = () => `new-${randomUUID().slice(-12)}@saguaro.example`;

export async function registrationBody(demo, changes) {
  return {
    email: newEmail(),
    password: GOOD_PASSWORD,
    firstName: "Noor",
    lastName: "Sample",
    birthDate: "1990-04-12",
    acceptsTerms: true,
    captcha: await demo.captcha(),
    ...changes,
  };
}

export const latestKey = async (demo, email) => keyIn((await demo.mailTo(email))[0]);
export const signIn = (demo, { email, password }) => demo.api("POST /session", { body: { email, password } });
export const activate = (demo, key, password) => demo.api("POST /activations", { body: { key, password } });

/** Registers, and returns what was typed with the key that was mailed. */
export async function register(demo, changes) {
  const body = await registrationBody(demo, changes);
  const answer = await demo.api("POST /registrations", { body });
  if (answer.status !== 202) throw new Error(`Registration was refused: ${JSON.stringify(answer.body)}`);
  return { ...body, mailedKey: await latestKey(demo, body.email) };
}

/** A bearer token for a new sign-in. */
export async function tokenFor(demo, credentials) {
  return /club-sign-in=([^;]+)/.exec((await signIn(demo, credentials)).headers.get("set-cookie"))[1];
}

/** Registers, activates and signs in. */
export async function join(demo, changes) {
  const registered = await register(demo, changes);
  await activate(demo, registered.mailedKey);
  return { ...registered, token: await tokenFor(demo, registered) };
}

export const inviteCodeOf = async (demo, { token }) => (await demo.api("GET /me/invites", { token })).body.code;
