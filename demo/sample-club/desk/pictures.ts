import { SAMPLE_PROFILE } from "../players.ts";

const svg = (content: string): Buffer =>
  Buffer.from(
    `<svg xmlns="http://www.w3.org/2000/svg" width="640" height="400" font-family="sans-serif">${content}</svg>`,
  );

/** A card that says that it is a sample, and resembles no state's. */
export function sampleCard(person: { firstName: string; lastName: string; birthDate: string }): Buffer {
  const { address1, city, state, zipCode } = SAMPLE_PROFILE.homeAddress;
  const lines = [`${person.firstName} ${person.lastName}`, person.birthDate, address1, `${city}, ${state} ${zipCode}`];
  return svg(`<rect width="640" height="400" fill="#eef4f1"/><rect width="640" height="76" fill="#1f5c47"/>
    <text x="32" y="50" font-size="28" font-weight="700" fill="#fff">SAMPLE CARD · NOT A REAL ID</text>
    <rect x="32" y="112" width="180" height="240" rx="12" fill="#c9dcd3"/>
    <circle cx="122" cy="205" r="46" fill="#6f9585"/><path d="M46 352a76 84 0 0 1 152 0z" fill="#6f9585"/>
    ${lines.map((line, place) => `<text x="244" y="${160 + place * 54}" font-size="28" fill="#16302a">${line}</text>`).join("")}`);
}

export function sampleSunset([high, low]: readonly [string, string], sunAt: number): Buffer {
  return svg(`<linearGradient id="sky" x2="0" y2="1"><stop stop-color="${high}"/><stop offset=".8" stop-color="${low}"/></linearGradient>
    <rect width="640" height="400" fill="url(#sky)"/><circle cx="${sunAt}" cy="270" r="58" fill="#fff1c2"/>
    <path d="M0 300l90-46h90l50 52 130 8 70-74h100l44 50 66 14v96H0z" fill="#5b2440"/>
    <path d="M0 400v-52q320-40 640 0v52z" fill="#2b1224"/>
    <path d="M${640 - sunAt} 350V190m0 100h-34v-50m34 26h32v-48" fill="none" stroke="#2b1224" stroke-width="20" stroke-linecap="round" stroke-linejoin="round"/>`);
}
