export const MAX_UPLOAD_MEGABYTES = 5;
export const MEGABYTE = 1024 * 1024;
export const MAX_UPLOAD_BYTES = MAX_UPLOAD_MEGABYTES * MEGABYTE;
export const MAX_UPLOAD_TITLE_LENGTH = 40;
export const IMAGE_TYPES = ["jpg", "png", "gif", "svg"] as const;
export type ImageType = (typeof IMAGE_TYPES)[number];

interface UploadLimits {
  allowedExtensions: ImageType[];
  /** In megabytes. */
  maxFileSize: number;
}

export function extensionsOf(types: ImageType[]): string[] {
  return types.flatMap((type) => (type === "jpg" ? [".jpg", ".jpeg"] : `.${type}`));
}

/** Such as "JPG, PNG or GIF". */
export function typesInWords(types: ImageType[], or: string): string {
  return types
    .join(", ")
    .toUpperCase()
    .replace(/, (?=\w+$)/, ` ${or} `);
}

/** What a browser can tell before sending. The server judges by the content alone. */
export function whyNotUploadable(
  { name, size }: { name: string; size: number },
  limits: UploadLimits,
): "type" | "size" | null {
  if (!extensionsOf(limits.allowedExtensions).some((extension) => name.toLowerCase().endsWith(extension)))
    return "type";
  return size > limits.maxFileSize * MEGABYTE ? "size" : null;
}
