import { createCipheriv, createDecipheriv, hash, hkdfSync, randomBytes, timingSafeEqual } from "node:crypto";

/** 128 bits in hex, which PostgreSQL stores and compares quickly as a `uuid`. */
export type Hash = string;
const HASH_LENGTH = 32;

export interface Secrets {
  /** For values that could be guessed, such as ticket numbers. The purpose keeps unlike things apart. */
  keyedHash(purpose: string, value: string): Hash;
  /** Encrypts text that must wait in the database, such as a message with a key in it. */
  seal(text: string): string;
  unseal(sealed: string): string;
}

/**
 * SHA-256 over the key and then the message, cut to half. The cut is what rules out length extension,
 * which HMAC's second pass is otherwise for, and this takes a third of HMAC's time.
 */
export function secretsFrom(dataKey: Buffer): Secrets {
  const key = dataKey.toString("hex");
  const sealingKey = derivedKey(dataKey, "players-club sealed text");
  return {
    seal: (text) => encrypt(Buffer.from(text), sealingKey),
    unseal: (sealed) => decrypt(sealed, sealingKey).toString(),
    keyedHash: (purpose, value) => hash("sha256", `${key}${purpose}:${value}`, "hex").slice(0, HASH_LENGTH),
  };
}

/** The prefix says what a token is for, to us and to secret scanners. */
export function newToken(prefix: string): string {
  return prefix + randomBytes(24).toString("base64url");
}

/** Tokens are random, so a plain hash is enough to make a copy of the database useless for signing in. */
export function tokenHash(token: string): Hash {
  return hash("sha256", token, "hex").slice(0, HASH_LENGTH);
}

/** Takes no longer for a near miss than for a far one. */
export function isSameSecret(shown: string, expected: string): boolean {
  return timingSafeEqual(hash("sha256", shown, "buffer"), hash("sha256", expected, "buffer"));
}

const NONCE_BYTES = 12;
const TAG_BYTES = 16;
const WRAPPING = "players-club data key";

function derivedKey(secret: string | Buffer, purpose: string): Buffer {
  return Buffer.from(hkdfSync("sha256", secret, "", purpose, 32));
}

function encrypt(plain: Buffer, key: Buffer): string {
  const nonce = randomBytes(NONCE_BYTES);
  const cipher = createCipheriv("aes-256-gcm", key, nonce);
  return Buffer.concat([nonce, cipher.update(plain), cipher.final(), cipher.getAuthTag()]).toString("base64");
}

function decrypt(encrypted: string, key: Buffer): Buffer {
  const bytes = Buffer.from(encrypted, "base64");
  const decipher = createDecipheriv("aes-256-gcm", key, bytes.subarray(0, NONCE_BYTES));
  decipher.setAuthTag(bytes.subarray(-TAG_BYTES));
  return Buffer.concat([decipher.update(bytes.subarray(NONCE_BYTES, -TAG_BYTES)), decipher.final()]);
}

export function wrapDataKey(dataKey: Buffer, secretKey: string): string {
  return encrypt(dataKey, derivedKey(secretKey, WRAPPING));
}

/** Null if it was wrapped with another secret key. */
export function unwrapDataKey(wrapped: string, secretKey: string): Buffer | null {
  try {
    return decrypt(wrapped, derivedKey(secretKey, WRAPPING));
  } catch {
    return null;
  }
}
