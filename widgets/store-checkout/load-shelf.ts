import type { Answer, Input } from "#shared/contracts/index.ts";
import type { ConversionRate } from "#shared/rules/tokens.ts";

export type Shelf = Answer<"GET /bundles"> & { rate: ConversionRate; excludedUntil: string | null };

type Get = <Name extends "GET /bundles" | "GET /lounge">(name: Name, input: Input<Name>) => Promise<Answer<Name>>;

/** For a page on the server and the widget in a browser alike. */
export async function loadShelf(get: Get): Promise<Shelf> {
  const [bundles, { conversion, mine }] = await Promise.all([get("GET /bundles", {}), get("GET /lounge", {})]);
  return { ...bundles, rate: conversion, excludedUntil: mine?.excludedUntil ?? null };
}
