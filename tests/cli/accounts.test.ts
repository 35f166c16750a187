import { expect, onTestFinished, test } from "vitest";
import { playersClub, startProcess } from "../support/command.ts";
import { emptyDatabase, sampleDatabase, scratchFile } from "../support/databases.ts";
import { GOOD_PASSWORD, registrationBody, signIn } from "../support/joining.ts";
import { keyIn, startSmtp } from "../support/smtp.ts";

async function started(command, env) {
  const server = await startProcess(command, env);
  onTestFinished(() => server.stop());
  return server;
}

test("serve without SMTP says that registration is off; with it, mail that commands queued goes out", async () => {
  const env = await emptyDatabase("PostgreSQL");
  const email = "legacy@club.example";
  const file = scratchFile(`email,first name,last name,birth date\n${email},Old,Sample,1970-01-01\n`);
  expect((await playersClub(["import", "players", file], env)).status).toBe(0);
  expect((await playersClub(["player", "unsuspend", email], env)).stderr).toContain(
    "That player is active, not suspended.",
  );
  for (const action of ["suspend", "unsuspend"])
    expect((await playersClub(["player", action, email], env)).status).toBe(0);

  const silent = await started("serve", env);
  expect(silent.output.stderr).toContain("SMTP_URL is not set");
  expect((await silent.send("GET", "/register")).body).toContain("Registration is not open yet");
  expect((await silent.api("POST /registrations", { body: await registrationBody(silent) })).body.key).toBe("mail.off");

  const smtp = await startSmtp();
  onTestFinished(smtp.stop);
  const club = await started("serve", { ...env, SMTP_URL: smtp.url, LOG_LEVEL: "debug" });
  const key = keyIn(await smtp.waitFor(email, /Reactivate/));
  await club.api("POST /reactivations/finish", { body: { key, password: GOOD_PASSWORD } });
  expect((await signIn(club, { email, password: GOOD_PASSWORD })).status).toBe(200);
  for (const secret of [key, email, GOOD_PASSWORD]) expect(club.output.stderr).not.toContain(secret);
});

test("the demo ignores SMTP_URL", async () => {
  const demo = await started("demo", { ...(await sampleDatabase("PostgreSQL")), SMTP_URL: "not an address" });
  const { email } = await demo.player();
  await demo.api("POST /password-resets", { body: { email } });
  expect(await demo.mailTo(email)).toHaveLength(1);
});
