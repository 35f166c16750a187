/** Some old libraries give every array a `toJSON`, which would turn ours into strings on their host's page. */
export function toJson(value: unknown): string {
  return JSON.stringify(value, function (key, converted) {
    return Array.isArray(this[key]) ? this[key] : converted;
  });
}
