export const MAX_UPLOAD_MEGABYTES = 5;
export const MAX_UPLOAD_BYTES = MAX_UPLOAD_MEGABYTES * 1024 * 1024;
export const MAX_UPLOAD_TITLE_LENGTH = 40;
export const IMAGE_EXTENSIONS = [".jpg", ".jpeg", ".png", ".gif", ".svg"];

/** What a browser can tell before sending. The server judges by the content alone. */
export function whyNotUploadable({ name, size }: { name: string; size: number }): "type" | "size" | null {
  if (!IMAGE_EXTENSIONS.some((extension) => name.toLowerCase().endsWith(extension))) return "type";
  return size > MAX_UPLOAD_BYTES ? "size" : null;
}
