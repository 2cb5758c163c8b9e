// "Open in Write": the tutorial's page leaves its Markdown in the tab, and Write takes it from there.

const KEY = "marble-escape:handed-post";

export function offerPost() {
  const link = /** @type {HTMLAnchorElement} */ (document.getElementById("reuse"));
  /** @param {Event} event */
  async function handOver(event) {
    event.preventDefault();
    try {
      const response = await fetch(link.href);
      if (!response.ok) throw new Error(response.statusText);
      sessionStorage.setItem(KEY, await response.text());
      location.href = `index.html#mode=write&lang=${document.documentElement.lang}`;
    } catch {
      // The link itself gives the file, which Write can open.
      link.removeEventListener("click", handOver);
      link.click();
    }
  }
  link.addEventListener("click", handOver);
}

/** It gives the text only once. */
export function takeHandedPost() {
  try {
    const text = sessionStorage.getItem(KEY);
    sessionStorage.removeItem(KEY);
    return text;
  } catch {
    return null;
  }
}
