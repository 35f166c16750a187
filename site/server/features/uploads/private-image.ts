/** A cleaned image as an answer that no cache keeps and no other site can show. */
export function privateImage(bytes: Uint8Array): Response {
  const headers = {
    "content-type": "image/webp",
    "cache-control": "no-store",
    "cross-origin-resource-policy": "same-origin",
  };
  return new Response(new Uint8Array(bytes), { headers });
}
