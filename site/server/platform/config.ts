import { BlockList, isIP } from "node:net";
import { resolve } from "node:path";
import { z } from "zod";
import { isEmailAddress } from "#shared/rules/email-address.ts";
import { OperatorError } from "./operator-error.ts";

function wholeNumber(least: number, most: number): z.ZodType<number, string> {
  const message = `must be a whole number from ${least} to ${most}`;
  return z
    .string()
    .regex(/^\d+$/, message)
    .transform(Number)
    .refine((value) => value >= least && value <= most, message);
}

const addressRanges = z.string().transform((list, context) => {
  const ranges = new BlockList();
  for (const entry of list.split(",").map((each) => each.trim())) {
    const [address = "", prefix] = entry.split("/");
    const family = isIP(address) === 6 ? "ipv6" : "ipv4";
    try {
      if (prefix === undefined) ranges.addAddress(address, family);
      else ranges.addSubnet(address, Number.parseInt(prefix, 10), family);
    } catch {
      context.addIssue(`must be addresses or CIDR ranges with commas between, and "${entry}" is neither`);
    }
  }
  return ranges;
});

const databaseUrl = z.string().regex(/^postgres(ql)?:\/\//, "must begin with postgres://");
const secretKey = z.string().min(32, "must have 32 characters or more");
const hostName = z
  .string()
  .refine((host) => isIP(host) > 0 || z.hostname().safeParse(host).success, "must be an IP address or a host name");

const PLAID_KEYS = ["PLAID_CLIENT_ID", "PLAID_SECRET", "PLAID_TEMPLATE_ID"] as const;
const plaidKey = z
  .string()
  .trim()
  .regex(/^[\w-]+$/, "must be the bare value from Plaid's dashboard");

const NUVEI_KEYS = ["NUVEI_MERCHANT_ID", "NUVEI_SITE_ID", "NUVEI_SECRET"] as const;
const NUVEI_ORIGINS = { production: "https://secure.safecharge.com", sandbox: "https://ppp-test.safecharge.com" };
const nuveiNumber = z.string().trim().regex(/^\d+$/, "must be the number from Nuvei's control panel");

const environment = z
  .object({
    PORT: wholeNumber(1, 65_535).default(4321),
    HOST: hostName.default("127.0.0.1"),
    METRICS_PORT: wholeNumber(1, 65_535).optional(),
    METRICS_HOST: hostName.default("127.0.0.1"),
    PUBLIC_URL: z
      .string()
      .refine((typed) => {
        const url = URL.parse(typed);
        return url && /^https?:$/.test(url.protocol) && url.href === `${url.origin}/`;
      }, "must be an http(s) address with no path, such as https://club.example")
      .optional(),
    DATA_DIR: z.string().default("./data"),
    DATABASE_URL: databaseUrl.optional(),
    DATABASE_DIRECT_URL: databaseUrl.optional(),
    DATABASE_POOL_SIZE: wholeNumber(2, 200).default(10),
    DATABASE_PREPARED_STATEMENTS: z.stringbool({ error: "must be on or off" }).optional(),
    SECRET_KEY: secretKey.optional(),
    PREVIOUS_SECRET_KEY: secretKey.optional(),
    SMTP_URL: z
      .string()
      .refine((typed) => {
        const url = URL.parse(typed);
        return url?.hostname && /^smtps?:$/.test(url.protocol);
      }, "must be an address such as smtps://user:password@mail.example:465, with any symbol in the password percent-encoded")
      .optional(),
    MAIL_FROM: z
      .string()
      .trim()
      .refine(isEmailAddress, "must be a bare address such as club@lottery.example")
      .optional(),
    PLAID_CLIENT_ID: plaidKey.optional(),
    PLAID_SECRET: plaidKey.optional(),
    PLAID_TEMPLATE_ID: plaidKey.optional(),
    PLAID_ENV: z.enum(["production", "sandbox"], "must be production or sandbox").default("production"),
    NUVEI_MERCHANT_ID: nuveiNumber.optional(),
    NUVEI_SITE_ID: nuveiNumber.optional(),
    NUVEI_SECRET: z
      .string()
      .trim()
      .regex(/^\S{16,}$/, "must be the site's secret key from Nuvei's control panel")
      .optional(),
    NUVEI_ENV: z.enum(["production", "sandbox"], "must be production or sandbox").default("production"),
    BEACON_URL: z
      .url({ protocol: /^https?$/, error: "must be the http(s) address of a drand relay" })
      .default("https://api.drand.sh"),
    TRUSTED_PROXIES: addressRanges.optional(),
    WEBHOOK_PRIVATE_ADDRESSES: addressRanges.optional(),
    LOG_LEVEL: z.enum(["debug", "info", "warn", "error"], "must be debug, info, warn or error").default("info"),
  })
  .refine((values) => !values.DATABASE_URL || values.SECRET_KEY, {
    path: ["SECRET_KEY"],
    error: "is required with DATABASE_URL, and must be the same on every node",
  })
  .superRefine((values, context) => {
    for (const keys of [PLAID_KEYS, NUVEI_KEYS]) {
      const given = keys.find((name) => values[name]);
      for (const name of keys.filter((each) => given && !values[each])) {
        context.addIssue({ code: "custom", path: [name], message: `is required with ${given}` });
      }
    }
  })
  .transform((values) => ({
    port: values.PORT,
    host: values.HOST,
    metrics: values.METRICS_PORT ? { port: values.METRICS_PORT, host: values.METRICS_HOST } : undefined,
    publicOrigin: new URL(values.PUBLIC_URL ?? `http://localhost:${values.PORT}`).origin,
    dataDir: resolve(values.DATA_DIR),
    databaseUrl: values.DATABASE_URL,
    directDatabaseUrl: values.DATABASE_DIRECT_URL,
    poolSize: values.DATABASE_POOL_SIZE,
    preparedStatements: values.DATABASE_PREPARED_STATEMENTS,
    secretKey: values.SECRET_KEY,
    previousSecretKey: values.PREVIOUS_SECRET_KEY,
    smtpUrl: values.SMTP_URL,
    mailFrom: values.MAIL_FROM ?? `no-reply@${new URL(values.PUBLIC_URL ?? "http://localhost").hostname}`,
    plaid: values.PLAID_SECRET
      ? {
          origin: `https://${values.PLAID_ENV}.plaid.com`,
          clientId: String(values.PLAID_CLIENT_ID),
          secret: values.PLAID_SECRET,
          templateId: String(values.PLAID_TEMPLATE_ID),
        }
      : undefined,
    nuvei: values.NUVEI_SECRET
      ? {
          origin: NUVEI_ORIGINS[values.NUVEI_ENV],
          merchantId: String(values.NUVEI_MERCHANT_ID),
          siteId: String(values.NUVEI_SITE_ID),
          secret: values.NUVEI_SECRET,
        }
      : undefined,
    beaconUrl: values.BEACON_URL,
    trustedProxies: values.TRUSTED_PROXIES,
    webhookPrivateAddresses: values.WEBHOOK_PRIVATE_ADDRESSES,
    logLevel: values.LOG_LEVEL,
  }));

export type Config = z.output<typeof environment>;

/** An empty variable counts as unset. Messages name the variable but never repeat a secret value. */
export function readConfig(variables: Record<string, string | undefined>): Config {
  const parsed = environment.safeParse(Object.fromEntries(Object.entries(variables).filter(([, value]) => value)));
  if (parsed.success) return parsed.data;
  throw new OperatorError(parsed.error.issues.map((issue) => `${issue.path.join(".")} ${issue.message}.`).join("\n"));
}
