// The tutorial follows the theme chosen in the playground.

import { stored } from "../page/stored.js";

const theme = stored("theme") ?? "auto";
document.documentElement.dataset.theme = theme;
for (const player of document.querySelectorAll("marble-escape")) player.setAttribute("theme", theme);
