// The few steps that put a post on each platform, with a button for each.

import { strToU8, zipSync } from "fflate";
import { useCallback, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import * as m from "#messages";
import { markdown } from "../../markdown/fences.js";
import { splitFrontMatter } from "../../markdown/front-matter.js";
import { PLATFORMS, PostError } from "../../markdown/platforms.js";
import { filesOf, renderPost, SCRIPT } from "../../markdown/post.js";
import { TYPES } from "../../shared/images.js";
import { Button, CopyButton } from "../controls.jsx";
import { CopyAltButton, ImageButtons } from "../figure/image-buttons.jsx";
import { useResult } from "../render.js";
import { fetchScript, inlineScript } from "../share/embed.js";
import { hasRecording, SourceNote } from "../share/share.jsx";
import { toast } from "../toast.js";
import { saveFile, t } from "../ui.js";
import { editor } from "./post.js";

/** @import { Settings } from "../../markdown/platforms.js" */
/** @typedef {Awaited<ReturnType<typeof renderPost>>} Rendered */

/** A GIF takes a moment, so none is started between two keys. */
const PAUSE_MS = 250;

/** @param {Rendered} post A platform's editor has a field of its own for the title, and no use for the rest. */
const bodyOf = (post) => splitFrontMatter(post.markdown).body.replace(/^\n+/, "");

/** @param {Rendered} post */
async function htmlOf(post) {
  const html = markdown.render(bodyOf(post));
  return post.needsScript ? `${html}${inlineScript(await fetchScript())}\n` : html;
}

/** @type {(post: Rendered, name: string) => Promise<void>} */
async function downloadZip(post, name) {
  const files = await filesOf(post, fetchScript);
  // A GIF or a PNG is compressed already.
  const entries = Object.entries(files).map(([path, bytes]) => [
    path,
    [bytes, { level: /\.(gif|png)$/.test(path) ? 0 : 6 }],
  ]);
  const zip = zipSync({ [name]: strToU8(post.markdown), ...Object.fromEntries(entries) });
  saveFile("post.zip", Uint8Array.from(zip), "application/zip");
}

const downloadScript = async () => saveFile(SCRIPT, await fetchScript(), "text/javascript");

/** @param {Error} error */
const complain = (error) => toast(error.message);

/** @param {{ text: string, settings: Settings }} props */
export function Publish({ text, settings }) {
  const [progress, setProgress] = useState(0);
  const firstText = useRef(text);
  const render = useCallback(
    async (/** @type {AbortSignal} */ signal) => {
      setProgress(0);
      if (text !== firstText.current) await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
      const onProgress = (/** @type {{ done: number, total: number }} */ { done, total }) =>
        setProgress(done / total);
      return renderPost(text, settings, { signal, onProgress }).catch((error) =>
        error instanceof PostError ? error : Promise.reject(error),
      );
    },
    [text, settings],
  );
  const post = useResult(render);
  if (!post) return <progress value={progress} aria-label={t(m.progress)} />;
  if (post instanceof PostError)
    return (
      <p class="bad" role="alert">
        {post.message} <Button onClick={() => editor.current?.goTo(post.line)}>{t(m.pageShowError)}</Button>
      </p>
    );

  const { platform, title } = settings;
  // Only a player holds its recording. An image shows a few lines of it.
  const note = PLATFORMS[platform].figure === "live" && /recording="/.test(post.markdown) && <SourceNote />;
  const titleStep = title && (
    <Step words={m.publishTitle}>
      <CopyButton label={t(m.publishCopyTitle)} text={() => title} />
    </Step>
  );
  /** @type {(words: m.Message, name: string) => import("preact").VNode} */
  const zipStep = (words, name) => (
    <Step words={words}>
      <Button class="primary" onClick={() => downloadZip(post, name).catch(complain)}>
        {t(m.postDownload)}
      </Button>
      {note}
    </Step>
  );
  /** @type {(words: m.Message, figures: Rendered["figures"]) => import("preact").ComponentChild} */
  const imagesStep = (words, figures) =>
    figures.length > 0 && (
      <Step words={words}>
        {figures.length > 1 && (
          <Button onClick={() => downloadZip(post, "post.md").catch(complain)}>
            {t(m.publishAllImages)}
          </Button>
        )}
        <ol class="uploads">
          {figures.map((figure) => (
            <Upload key={figure.path} figure={figure} />
          ))}
        </ol>
      </Step>
    );

  /** @type {Record<string, () => import("preact").ComponentChild[]>} */
  const steps = {
    velog: () => [
      titleStep,
      <Step words={m.publishVelog}>
        <CopyButton class="primary" label={t(m.embedCopyMarkdown)} text={() => bodyOf(post)} />
      </Step>,
      imagesStep(m.publishImages, post.figures),
    ],
    tistory: () => [
      titleStep,
      <Step words={m.publishTistory}>
        <CopyButton class="primary" label={t(m.postCopyHtml)} text={() => htmlOf(post)} />
        {note}
      </Step>,
      imagesStep(m.publishThumbnail, post.figures.slice(0, 1)),
    ],
    naver: () => [
      titleStep,
      <Step words={m.publishNaver}>
        <CopyButton
          class="primary"
          label={t(m.publishCopyText)}
          text={() => bodyOf(post)}
          html={() => htmlOf(post)}
        />
      </Step>,
      imagesStep(m.publishImages, post.figures),
    ],
    notion: () => [zipStep(m.publishNotion, "post.md")],
    github: () => [zipStep(m.publishGithub, "post.md")],
    static: () => [
      zipStep(m.publishStatic, "index.md"),
      <Step words={m.publishScriptOnly}>
        <Button onClick={() => downloadScript().catch(complain)}>{t(m.publishGetScript)}</Button>
        {hasRecording(text) && <SourceNote />}
      </Step>,
    ],
  };
  return <ol class="publish">{steps[platform]()}</ol>;
}

/** @param {{ words: m.Message, children: import("preact").ComponentChildren }} props */
const Step = ({ words, children }) => (
  <li>
    <p>{t(words)}</p>
    <div class="actions">{children}</div>
  </li>
);

/** @param {{ figure: Rendered["figures"][0] }} props Its picture can be dragged into an editor as a file. */
function Upload({ figure: { image, path } }) {
  const name = path.replace("images/", "");
  const src = useMemo(
    () => URL.createObjectURL(new File([image.bytes], name, { type: TYPES[image.format] })),
    [image, name],
  );
  useLayoutEffect(() => () => URL.revokeObjectURL(src), [src]);
  return (
    <li>
      <img src={src} alt={image.info.alt} />
      <div class="actions">
        <code>{name}</code>
        <ImageButtons image={image} name={name} />
        <CopyAltButton image={image} />
      </div>
    </li>
  );
}
