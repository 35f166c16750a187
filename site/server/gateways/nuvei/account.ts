import { hash } from "node:crypto";

export interface NuveiAccount {
  origin: string;
  merchantId: string;
  siteId: string;
  secret: string;
}

export const checksumOf = (parts: string[]): string => hash("sha256", parts.join(""), "hex");

export const amountOf = (cents: number): string => (cents / 100).toFixed(2);
