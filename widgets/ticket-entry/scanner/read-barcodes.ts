import { BarcodeDetector, prepareZXingModule } from "barcode-detector/ponyfill";
import wasmUrl from "zxing-wasm/reader/zxing_reader.wasm?url";

// By default the library fetches this from a CDN.
prepareZXingModule({ overrides: { locateFile: () => wasmUrl } });

// Not the shop's own price barcode (EAN or UPC), which tickets carry too and which has 12 or 13 digits.
const detector = new BarcodeDetector({ formats: ["itf", "code_128", "code_39", "pdf417", "data_matrix", "qr_code"] });

export async function readBarcodes(picture: HTMLVideoElement | ImageBitmap): Promise<string[]> {
  return (await detector.detect(picture)).map((barcode) => barcode.rawValue);
}
