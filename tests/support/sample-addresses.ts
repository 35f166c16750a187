/** Routes that need a parameter or a query to show anything. */
const SAMPLES = {
  "/connect": (demo) =>
    `/connect?${new URLSearchParams({ returnTo: `${demo.partnerOrigin}/`, state: "w".repeat(16), codeChallenge: "c".repeat(43) })}`,
};

/** An address at which the route shows the sample club's content. */
export async function sampleAddress(demo, route) {
  return demo.origin + ((await SAMPLES[route]?.(demo)) ?? route);
}
