/** No letter that is mistaken for a digit. Twelve of these are about 59 bits. */
const LETTERS = "23456789ABCDEFGHJKMNPQRSTUVWXYZ";
const BASE = BigInt(LETTERS.length);

/** A code to print and type, such as `K7PD-2XQM-9TRA`, from at least 128 unguessable bits in hex. */
export function readableCode(hex: string): string {
  let [number, code] = [BigInt(`0x${hex}`), ""];
  for (let place = 0; place < 12; place++, number /= BASE) {
    code += (place > 0 && place % 4 === 0 ? "-" : "") + LETTERS[Number(number % BASE)];
  }
  return code;
}
