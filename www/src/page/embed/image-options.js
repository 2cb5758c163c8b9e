// The options of an image, as a form. They start as what is on screen.

import * as m from "#messages";
import { IMAGE_OPTIONS } from "#options";
import { directionOrders, mistakes, strategies } from "../../engine/catalogue.js";
import { defaultProblem } from "../../engine/problems.js";
import { h } from "../../shared/dom.js";
import { layoutsOf } from "../../shared/images.js";
import { speedOptions } from "../../shared/playback.js";
import { wordsFor } from "../../shared/strategies.js";
import { viewNamedBy } from "../../shared/views.js";
import { checkField, numberField, optionsOf, plainChoices, routeChoices, selectField } from "../fields.js";
import { t } from "../ui.js";
import { captionFields } from "./caption-fields.js";
import { withOwn } from "./figure.js";

/** @import { ImageOptions } from "../../api/types.js" */
/** @import { Subject } from "./dialog.js" */

/**
 * Each view is named by a query, such as "mode=search&strategy=dfs".
 * @type {(attributes: Subject["attributes"], problem: number) => ReturnType<typeof selectField>}
 */
function viewField(attributes, problem) {
  const { mistake, strategy = strategies()[0], lang } = attributes;
  const name = viewNamedBy((name) => attributes[name]);
  if (name === "code") return selectField(t(m.figureView), { "mode=code": t(m.codeTitle) });
  const chosen =
    {
      mistake: `mistake=${mistake}`,
      search: `mode=search&strategy=${strategy}`,
      graph: `mode=graph&visited=${attributes.visited ?? "pair"}`,
    }[name] ?? `mode=${name}`;
  const trees = strategies().map((strategy) => [
    `mode=search&strategy=${strategy}`,
    `${t(m.searchTitle)} · ${t(wordsFor(strategy).name)}`,
  ]);
  const views = {
    "mode=watch": t(m.figureMoves),
    "mode=cells": t(m.cellsTitle),
    "mode=tilt": t(m.figureWhoFirst),
    "mode=graph&visited=pair": t(m.graphTitle),
    "mode=graph&visited=red": t(m.graphTitleOnlyRed),
    ...Object.fromEntries(trees),
  };
  const view = selectField(t(m.figureView), views, chosen);
  const listed = mistakes(problem, lang).filter(({ id, applies }) => applies || id === mistake);
  const titles = Object.fromEntries(listed.map(({ id, title }) => [`mistake=${id}`, title]));
  view.input.append(h("optgroup", { label: t(m.modeMistakes) }, ...optionsOf(titles, chosen)));
  return view;
}

/** @param {Subject} subject */
export function imageOptions(subject) {
  const { attributes, shown, isInPost = false } = subject;
  const [problem, onScreen] = [
    Number(attributes.problem ?? defaultProblem()),
    Math.ceil(Number(attributes.step ?? 0)),
  ];
  const ownMoves = attributes.mode === "play" ? shown : attributes.moves;
  const isGame = ["watch", "play"].includes(viewNamedBy((name) => attributes[name]));

  const view = viewField(attributes, problem);
  const tilt = numberField(t(m.figureTilt), {
    min: 1,
    max: shown.length,
    value: (!isInPost && onScreen) || shown.length,
  });
  const layouts = {
    animation: t(m.figureAnimation),
    still: t(m.figureStill),
    sheet: t(m.figureSheet),
    pair: t(m.figurePair),
  };
  const layout = selectField(t(m.figureLayout), layouts, attributes.layout);
  const step = numberField(t(m.playerPosition), {
    value: attributes.layout ? attributes.step : onScreen || "",
  });
  const [from, to] = [
    numberField(t(m.figureFrom), { value: attributes.from }),
    numberField(t(m.figureTo), { value: attributes.to }),
  ];
  const duration = numberField(t(m.figureDuration), {
    min: IMAGE_OPTIONS.duration.min,
    max: IMAGE_OPTIONS.duration.max,
    step: "any",
    value: attributes.duration,
    placeholder: t(m.figureOwnSize),
  });
  const size = numberField(t(m.figureSize), {
    min: IMAGE_OPTIONS.width.min,
    max: IMAGE_OPTIONS.width.max,
    placeholder: t(m.figureOwnSize),
  });
  const theme = selectField(
    t(m.embedTheme),
    { light: t(m.embedLight), dark: t(m.embedDark) },
    attributes.theme,
  );
  size.root.hidden = theme.root.hidden = isInPost;
  const speed = selectField(t(m.playerSpeed), {});
  speed.input.append(...speedOptions(Math.min(Math.max(Number(attributes.speed ?? 1), 0.1), 10)));
  const coordinates = checkField(t(m.lookCoordinates), "coordinates" in attributes);
  const order = selectField(
    t(m.lookOrder),
    { "": t(m.lookAnyOrder), ...plainChoices(directionOrders()) },
    attributes.order,
  );
  const route = selectField(t(m.lookRoute), routeChoices(), attributes.route);
  const hidden = checkField(t(m.playerHideAnswer), attributes.answer === "hidden");
  const captions = captionFields(subject.captions, isInPost);
  const fields = [
    view,
    tilt,
    layout,
    step,
    from,
    to,
    duration,
    speed,
    size,
    theme,
    order,
    route,
    coordinates,
    hidden,
    captions,
  ];
  const root = h("div", { class: "embed-options" }, ...fields.map((field) => field.root));
  for (const field of [view, tilt, layout]) field.root.classList.add("whole");

  let isLayoutChosen = Boolean(attributes.layout);
  layout.input.oninput = () => {
    isLayoutChosen = true;
  };
  // Another view has other steps.
  view.input.oninput = tilt.input.oninput = () => {
    for (const { input } of [step, from, to]) input.value = "";
  };
  /** The view's last step, once an image of it has been made. */
  let last = isGame ? shown.length : 1;

  /** @type {(field: ReturnType<typeof numberField>, isLenient: boolean) => number | undefined} */
  function checkedNumber({ root, input }, isLenient) {
    if (root.hidden || input.validity.valid)
      return root.hidden || !input.value ? undefined : input.valueAsNumber;
    if (isLenient) return undefined;
    throw new Error(
      t(m.figureBadNumber, { name: `${root.textContent}`, least: input.min, most: input.max || last }),
    );
  }

  /**
   * Hides the fields that would do nothing, and gives what the rest say.
   * @param {import("../../shared/images.js").Format} format
   * @param {boolean} isLenient whether a wrong number counts as none
   */
  function read(format, isLenient = false) {
    const numberIn = (/** @type {ReturnType<typeof numberField>} */ field) => checkedNumber(field, isLenient);
    const [usual] = layoutsOf(format);
    const canMove = usual === "animation";
    layout.input.options[0].hidden = layout.input.options[0].disabled = !canMove;
    const named = Object.fromEntries(new URLSearchParams(view.input.value));
    const isSearch = Boolean(named.strategy || named.visited);
    hidden.root.hidden = !(named.mode === "watch" || isSearch);
    route.root.hidden = !(named.mode === "watch" || named.mistake);
    // A tree holds its earlier steps, and a question has only one.
    coordinates.root.hidden = named.mode === "code";
    const isOneEnough =
      step.input.value || isSearch || named.mode === "code" || (hidden.input.checked && !hidden.root.hidden);
    if (!isLayoutChosen || layout.input.selectedOptions[0].disabled)
      layout.input.value = !canMove && isOneEnough ? "still" : usual;

    const kind = layout.input.value;
    tilt.root.hidden = named.mode !== "cells" || !isGame || shown.length < 2;
    step.root.hidden = kind !== "still" && kind !== "pair";
    from.root.hidden = to.root.hidden = !step.root.hidden;
    duration.root.hidden = kind !== "animation";
    speed.root.hidden = duration.root.hidden || duration.input.value !== "";
    order.root.hidden = !(coordinates.input.checked || isSearch || named.mistake);

    const moves = tilt.root.hidden ? ownMoves : shown.slice(0, numberIn(tilt));
    const after = Math.max(numberIn(step) ?? 1, 1);
    const range =
      kind === "pair"
        ? { layout: "sheet", from: after - 1, to: after }
        : { layout: kind, step: numberIn(step), from: numberIn(from), to: numberIn(to) };
    return /** @type {ImageOptions} */ ({
      ...named,
      // A game that hasn't begun is a puzzle.
      ...(named.mode === "watch" && ownMoves === "" && { mode: "play" }),
      ...range,
      recording: named.mode === "code" ? attributes.recording : undefined,
      ...(named.mistake === attributes.mistake &&
        attributes.variant && { variant: Number(attributes.variant) }),
      route: route.root.hidden ? undefined : route.input.value,
      moves: isSearch || named.mistake ? undefined : moves,
      problem,
      lang: attributes.lang,
      answer: hidden.input.checked && !hidden.root.hidden ? "hidden" : undefined,
      size: numberIn(size),
      ...(isInPost && { width: Number(attributes.width) }),
      duration: numberIn(duration),
      theme: theme.input.value,
      speed: speed.root.hidden ? undefined : Number(speed.input.value),
      coordinates: coordinates.input.checked,
      order: (!order.root.hidden && order.input.value) || undefined,
      captions: captions.read(
        [
          attributes.board,
          view.input.value,
          moves,
          ...(isSearch || named.mistake ? [problem, order.input.value] : []),
        ].join(),
      ),
    });
  }

  /** @param {import("../../engine/types.js").ImageInfo} info of the image that was made */
  function follow(info) {
    ({ last } = info);
    const [first, end] = [info.steps[0], info.steps[info.steps.length - 1]];
    for (const [{ input }, usual] of /** @type {const} */ ([
      [step, end],
      [from, first],
      [to, end],
    ]))
      Object.assign(input, { max: last, placeholder: usual });
    captions.follow(info);
  }
  return { root, read, follow };
}

/**
 * The view as it stands: an animation at its start or after its last move, and else a still of the step.
 * @type {(subject: Subject, own: import("./author.js").Own) => import("./figure.js").Figure}
 */
export function figureOnScreen(subject, own) {
  const { board, step = "0", mode } = subject.attributes;
  const isAtEnd = ["watch", "play", undefined].includes(mode) && Number(step) >= subject.shown.length;
  const layout = Number(step) > 0 && !isAtEnd ? "still" : "animation";
  const options = imageOptions({
    ...subject,
    attributes: { ...subject.attributes, layout },
  }).read("svg");
  return withOwn(board, options, own);
}
