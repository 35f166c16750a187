export const PHOENIX = { latitude: 33.4484, longitude: -112.074, accuracy: 20 };
export const LAS_VEGAS = { latitude: 36.1699, longitude: -115.1398, accuracy: 20 };

/** Options for a visitor whose browser shares this position without asking. */
export const locatedAt = (geolocation) => ({ geolocation, permissions: ["geolocation"] });

export const checkIn = (demo, { token }, body = PHOENIX) => demo.api("POST /location-checks", { token, body });

/** A rectangle as a GeoJSON ring. */
export const box = (west, south, east, north) => [
  [west, south],
  [east, south],
  [east, north],
  [west, north],
  [west, south],
];
