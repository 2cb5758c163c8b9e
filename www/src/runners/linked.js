// The report in a link from Check.java: a format number, a hyphen, and deflated JSON in base64url.

/** A short link can inflate to gigabytes. Six long recordings take about a quarter of this. */
const MOST_BYTES = 2 ** 25;

/** @param {string} report Part of a damaged one may still be readable. */
export async function holdsSource(report) {
  if (!report) return false;
  const json = await unpackReport(report);
  return json === "" || json.includes('"source":');
}

/**
 * The JSON, or "" if the link is damaged.
 * @param {string} report
 */
export async function unpackReport(report) {
  if (!report.startsWith("1-")) return "";
  try {
    const packed = atob(report.slice(2).replace(/\s/g, "").replaceAll("-", "+").replaceAll("_", "/"));
    const bytes = new Blob([Uint8Array.from(packed, (byte) => byte.charCodeAt(0))]).stream();
    const reader = bytes
      .pipeThrough(new DecompressionStream("deflate"))
      .pipeThrough(new TextDecoderStream())
      .getReader();
    for (let json = ""; json.length < MOST_BYTES; ) {
      const { done, value } = await reader.read();
      if (done) return json;
      json += value;
    }
    await reader.cancel();
  } catch {
    // Damaged.
  }
  return "";
}
