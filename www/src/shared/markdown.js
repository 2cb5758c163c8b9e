// Keeping an author's text from being read as Markdown.

/** @param {string} sign */
export const reference = (sign) => `&#${sign.charCodeAt(0)};`;

/** @param {string} text For an editor, where the author has to be able to read it. Not every engine takes a backslash before < & or $. */
export const escapeMarkdown = (text) =>
  text.replace(/[<&$]|^=/gm, reference).replace(/[\\`*_[\]|~]|^[-+#>]|(?<=^\d+)[.)]/gm, "\\$&");

/**
 * For MDX and for Jekyll's and Hugo's templates too. Only a character reference means the same in
 * all of them. It also stops them curling quotes and joining dashes.
 * @param {string} text
 */
export const escapeForGenerators = (text) =>
  text.replace(
    /[\\`*_[\]<>&|{}~$"'#]|-(?=-)|(?<=-)-|\.(?=\.\.)|^[-+=:]|(?<=^\d+)[.)]|^[ei](?=[xm]port )/gm,
    reference,
  );

/** @param {string} text Hugo reads no references in an image's alternative text, so each sign becomes its full-width form. */
export const altForGenerators = (text) =>
  escapeForGenerators(text.replaceAll("'", "’")).replace(/&#(\d+);/g, (_, code) =>
    String.fromCharCode(Number(code) + 0xfee0),
  );

/** @type {(escapedAlt: string, path: string, link: string) => string} With an empty link, it is the image alone. */
export function markdownImage(escapedAlt, path, link) {
  const image = `![${escapedAlt}](${path})`;
  return link ? `[${image}](${link.replaceAll(")", "%29")})` : image;
}
