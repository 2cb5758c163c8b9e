// Tipping the board by tilting the phone itself. The small script leaves it out.

import * as m from "#messages";
import { setText } from "../shared/dom.js";
import { iconButton } from "../shared/icons.js";
import { follower } from "./swipe.js";

/** @import { Hand } from "./swipe.js" */

/** In degrees: the angle that tips the board all the way. */
const FULL_ANGLE = 14;

/** An iPhone asks its user, and sends no events until they agree. */
async function mayFollow() {
  const answer = await Object(DeviceOrientationEvent)
    .requestPermission?.()
    .catch(() => "denied");
  return answer !== "denied";
}

/**
 * Until `signal` is aborted. However the device is held at first counts as level.
 * @type {(hand: Hand, signal: AbortSignal) => void}
 */
function followDevice(hand, signal) {
  const follow = follower(hand);
  /** @type {number[] | undefined} */
  let level;
  /** @param {DeviceOrientationEvent} event */
  const onTurn = ({ gamma, beta }) => {
    if (gamma === null || beta === null) return;
    level ??= [gamma, beta];
    let [right, down] = [(gamma - level[0]) / FULL_ANGLE, (beta - level[1]) / FULL_ANGLE];
    // The sensor's axes don't turn with the screen.
    for (let angle = screen.orientation.angle; angle > 0; angle -= 90) [right, down] = [down, -right];
    follow(right, down);
  };
  addEventListener("deviceorientation", onTurn, { signal });
  signal.addEventListener("abort", () => follow(0, 0));
}

/**
 * On a phone, the button that lets its own tilt move the board.
 * @type {(context: import("./context.js").Context, hand: Hand, sentence: Element) => Node | string}
 */
export function deviceButton({ signal, t }, hand, sentence) {
  if (!("DeviceOrientationEvent" in window && matchMedia("(pointer: coarse)").matches)) return "";
  let following = new AbortController();
  signal.addEventListener("abort", () => following.abort());
  function stop() {
    following.abort();
    button.ariaPressed = "false";
  }
  const button = iconButton("phone", t(m.playDevice), async () => {
    if (button.ariaPressed === "true") return stop();
    button.ariaPressed = "true";
    following = new AbortController();
    followDevice(hand, following.signal);
    if (await mayFollow()) return;
    stop();
    setText(sentence, t(m.playNoSensor));
  });
  button.ariaPressed = "false";
  return button;
}
