import sharp from "sharp";

/** A plain picture with a camera's metadata, standing in for a photo of an ID. */
export function samplePhoto() {
  return sharp({ create: { width: 320, height: 200, channels: 3, background: "#7aa7c7" } })
    .withExif({ IFD0: { Make: "SampleCamera" } })
    .jpeg()
    .toBuffer();
}

/** A player's own calls about identity. Each resolves to the answer's body. */
export function identityCalls(club, { token }) {
  const send = async (call, body) => (await club.api(call, { token, body })).body;
  return {
    read: () => send("GET /me/identity"),
    check: (ssnLast4) => send("POST /me/identity/checks", { ssnLast4 }),
    scan: () => send("POST /me/identity/scans"),
    isVerified: async () => (await send("GET /me")).verified,
    profile: () => send("GET /me/profile"),
    changeProfile: async (change) => send("PUT /me/profile", { ...(await send("GET /me/profile")), ...change }),
    async upload(file) {
      const request = {
        method: "POST",
        headers: { authorization: `Bearer ${token}` },
        body: file ?? (await samplePhoto()),
      };
      return (await fetch(`${club.origin}/api/v1/me/identity/documents`, request)).json();
    },
  };
}
