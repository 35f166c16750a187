import { createCipheriv, createDecipheriv, hash, hkdfSync, randomBytes } from "node:crypto";

/** 128 bits in hex, which PostgreSQL stores and compares quickly as a `uuid`. */
export type Hash = string;
const HASH_LENGTH = 32;

export interface Secrets {
  /** For values that could be guessed, such as ticket numbers. The purpose keeps unlike things apart. */
  keyedHash(purpose: string, value: string): Hash;
}

/**
 * SHA-256 over the key and then the message, cut to half. The cut is what rules out length extension,
 * which HMAC's second pass is otherwise for, and this takes a third of HMAC's time.
 */
export function secretsFrom(dataKey: Buffer): Secrets {
  const key = dataKey.toString("hex");
  return { keyedHash: (purpose, value) => hash("sha256", `${key}${purpose}:${value}`, "hex").slice(0, HASH_LENGTH) };
}

/** The prefix says what a token is for, to us and to secret scanners. */
export function newToken(prefix: string): string {
  return prefix + randomBytes(24).toString("base64url");
}

/** Tokens are random, so a plain hash is enough to make a copy of the database useless for signing in. */
export function tokenHash(token: string): Hash {
  return hash("sha256", token, "hex").slice(0, HASH_LENGTH);
}

const NONCE_BYTES = 12;
const TAG_BYTES = 16;

function wrappingKey(secretKey: string): Buffer {
  return Buffer.from(hkdfSync("sha256", secretKey, "", "players-club data key", 32));
}

export function wrapDataKey(dataKey: Buffer, secretKey: string): string {
  const nonce = randomBytes(NONCE_BYTES);
  const cipher = createCipheriv("aes-256-gcm", wrappingKey(secretKey), nonce);
  return Buffer.concat([nonce, cipher.update(dataKey), cipher.final(), cipher.getAuthTag()]).toString("base64");
}

/** Null if it was wrapped with another secret key. */
export function unwrapDataKey(wrapped: string, secretKey: string): Buffer | null {
  const bytes = Buffer.from(wrapped, "base64");
  const decipher = createDecipheriv("aes-256-gcm", wrappingKey(secretKey), bytes.subarray(0, NONCE_BYTES));
  decipher.setAuthTag(bytes.subarray(-TAG_BYTES));
  try {
    return Buffer.concat([decipher.update(bytes.subarray(NONCE_BYTES, -TAG_BYTES)), decipher.final()]);
  } catch {
    return null;
  }
}
