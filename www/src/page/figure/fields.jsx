// A field for each of a figure's options. Its kind, its range and its views come from the table of options.

import { useState } from "preact/hooks";
import * as m from "#messages";
import { IMAGE_OPTIONS } from "#options";
import { mistakes } from "../../engine/catalogue.js";
import { defaultProblem } from "../../engine/problems.js";
import { appliesTo, readSwitch } from "../../shared/attributes.js";
import { optionsOf } from "../../shared/blocks.js";
import { Check, Select } from "../controls.jsx";
import { state } from "../state.js";
import { t } from "../ui.js";

/** @typedef {keyof typeof IMAGE_OPTIONS} Name */

/** @type {Partial<Record<Name, m.Message>>} Those that most figures need, in their order. */
const MAIN = {
  mode: m.figureView,
  mistake: m.modeMistakes,
  method: m.tiltMethod,
  strategy: m.searchStrategy,
  visited: m.graphVisited,
  moves: m.playerMoves,
  direction: m.tiltDirection,
  layout: m.figureLayout,
  step: m.playerPosition,
  steps: m.figureSteps,
  columns: m.figureColumns,
  heading: m.authorHeading,
};
/** @type {Partial<Record<Name, m.Message>>} */
const MORE = {
  from: m.figureFrom,
  to: m.figureTo,
  duration: m.figureDuration,
  speed: m.playerSpeed,
  problem: m.pageProblem,
  order: m.lookOrder,
  route: m.lookRoute,
  answer: m.figureAnswer,
  skin: m.authorSkin,
  words: m.figureWords,
  axes: m.authorAxes,
  alt: m.figureAlt,
  coordinates: m.lookCoordinates,
  bare: m.authorBare,
};

/** @type {Partial<Record<Name, string[]>>} The layouts that have a use for an option, if not all. */
const LAYOUTS = {
  step: ["still"],
  steps: ["sheet"],
  columns: ["sheet"],
  from: ["animation", "sheet"],
  to: ["animation", "sheet"],
  duration: ["animation"],
  speed: ["animation"],
};

/** @type {Record<string, m.Message>} By value. One with no name here is shown as a block spells it. */
const CHOICES = {
  "mode watch": m.modeWatch,
  "mode play": m.modePlay,
  "mode search": m.searchTitle,
  "mode graph": m.graphTitle,
  "mode tilt": m.modeTilt,
  "mode cells": m.tiltCells,
  "mode choices": m.choicesTitle,
  "method leader": m.slowLeaderFirst,
  "method step-back": m.tiltStepBack,
  "direction L": m.directionLeft,
  "direction R": m.directionRight,
  "direction U": m.directionUp,
  "direction D": m.directionDown,
  "layout animation": m.figureAnimation,
  "layout still": m.figureStill,
  "layout sheet": m.figureSheet,
  "route all": m.routeAll,
  "route trail": m.routeTrail,
  "route none": m.routeNone,
  "skin toy": m.authorToy,
  "skin text": m.authorText,
  "words all": m.figureAllWords,
  "words few": m.figureFewWords,
  "answer shown": m.figureShown,
  "answer hidden": m.figureHidden,
  "visited pair": m.figureBoth,
  "visited red": m.graphOnlyRed,
};

/** Those that give a figure other steps. */
const RESHAPING = ["mode", "mistake", "method", "strategy", "visited", "direction"];

/** @type {(name: Name, value: string) => string} */
function nameOfChoice(name, value) {
  if (name === "mistake")
    return mistakes(defaultProblem(), state.lang).find(({ id }) => id === value)?.title ?? value;
  const message = CHOICES[`${name} ${value}`];
  return message ? t(message) : value;
}

/** @param {{ block: import("../../engine/types.js").Block, steps: number[], onChange: (changes: Record<string, string>) => void }} props */
export function Fields({ block, steps, onChange }) {
  const { options, captions } = optionsOf(block);
  const { layout = "animation" } = options;
  /** @param {Name} name A recording and a mistake are views of their own. */
  const isOfUse = (name) =>
    appliesTo(name === "duration" ? "speed" : name, block.view) &&
    (LAYOUTS[name]?.includes(layout) ?? true) &&
    !(["mode", "moves"].includes(name) && ["code", "mistake"].includes(block.view));

  /** @type {(name: string, value: string) => void} What is about steps that may now be gone goes too. */
  function change(name, value) {
    const noSteps = { step: "", steps: "", from: "", to: "" };
    if (name === "layout")
      return onChange({ ...noSteps, columns: "", layout: value === "animation" ? "" : value });
    if (!RESHAPING.includes(name)) return onChange({ [name]: value });
    /** @type {{ step?: number }[]} */
    const lasting = JSON.parse(options.marks ?? "[]").filter(
      (/** @type {{ step?: number }} */ { step }) => step === undefined,
    );
    const marks = lasting.length > 0 ? JSON.stringify(lasting) : "";
    const ofOldView = name === "mode" && { strategy: "", visited: "", method: "", direction: "" };
    onChange({
      ...noSteps,
      ...ofOldView,
      layout: layout === "animation" ? "" : layout,
      marks,
      [name]: value,
    });
  }

  /** @param {typeof MAIN} labels */
  const fields = (labels) =>
    /** @type {[Name, m.Message][]} */ (Object.entries(labels))
      .filter(([name]) => isOfUse(name))
      .map(([name, label]) => (
        <Field
          key={name}
          name={name}
          label={t(label)}
          value={name === "layout" ? layout : (options[name] ?? "")}
          onChange={(value) => change(name, value)}
        />
      ));
  const captioned = [...new Set([...steps, ...Object.keys(captions).map(Number)])].sort((a, b) => a - b);
  return (
    <div class="figure-fields">
      {fields(MAIN)}
      <details class="whole captions">
        <summary>{t(m.figureCaptions)}</summary>
        {captioned.map((step) => (
          <Typed
            key={step}
            label={t(m.figureCaptionOf, { step })}
            value={captions[step] ?? ""}
            isLong
            onChange={(text) => onChange({ [`caption-${step}`]: text })}
          />
        ))}
      </details>
      <details class="whole">
        <summary>{t(m.figureMore)}</summary>
        <div class="figure-fields">{fields(MORE)}</div>
      </details>
    </div>
  );
}

/** @param {{ name: Name, label: string, value: string, onChange: (value: string) => void }} props */
function Field({ name, label, value, onChange }) {
  const { kind, choices, usual } = IMAGE_OPTIONS[name];
  if (kind === "switch")
    return (
      <Check
        label={label}
        checked={Boolean(readSwitch(value || null))}
        onChange={(isOn) => onChange(isOn ? "true" : "")}
      />
    );
  if (kind !== "choice")
    return (
      <Typed
        label={label}
        value={value}
        hint={usual}
        isWide={["heading", "alt"].includes(name)}
        onChange={onChange}
      />
    );
  // A recording can't be chosen, only added.
  const offered = choices.filter((choice) => choice !== "code");
  /** @type {import("../controls.jsx").Choices} */
  const named = offered.map((choice) => [choice, nameOfChoice(name, choice)]);
  if (!usual && !["layout", "mistake"].includes(name)) named.unshift(["", t(m.figureOwnSize)]);
  const own = name === "words" ? "few" : usual;
  return (
    <label class={["mode", "mistake"].includes(name) ? "field whole" : "field"}>
      <span>{label}</span>
      <Select
        label={label}
        choices={named}
        value={value || usual}
        onChange={(chosen) => onChange(chosen === own ? "" : chosen)}
      />
    </label>
  );
}

/**
 * It keeps what is typed while it has the focus, since a block trims a value and may refuse it.
 * @param {{ label: string, value: string, hint?: string, isWide?: boolean, isLong?: boolean, onChange: (value: string) => void }} props
 */
export function Typed({ label, value, hint, isWide, isLong, onChange }) {
  const [typed, setTyped] = useState(/** @type {string | undefined} */ (undefined));
  /** @param {{ currentTarget: { value: string } }} event */
  function type({ currentTarget }) {
    setTyped(currentTarget.value);
    onChange(currentTarget.value);
  }
  const shared = {
    value: typed ?? value,
    placeholder: hint,
    onInput: type,
    onBlur: () => setTyped(undefined),
  };
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: it has one or the other
    <label class={isWide || isLong ? "field whole" : "field"}>
      <span>{label}</span>
      {isLong ? <textarea rows={2} {...shared} /> : <input autocomplete="off" {...shared} />}
    </label>
  );
}
