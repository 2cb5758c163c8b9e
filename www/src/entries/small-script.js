// marble-escape.js, which watches and plays.

// First, because gzip does worse on the engine's base64 when there is code on both sides of it.
import "../engine/start.js";
import { define } from "../element/define.js";

define();
