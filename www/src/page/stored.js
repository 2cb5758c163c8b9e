/**
 * Stores a choice if there is one, and returns what is stored. Storage may be blocked.
 * @param {string} name
 * @param {string} [choice]
 */
export function stored(name, choice) {
  try {
    if (choice) localStorage.setItem(`marble-escape:${name}`, choice);
    return localStorage.getItem(`marble-escape:${name}`);
  } catch {
    return null;
  }
}
