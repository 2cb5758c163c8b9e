// What surrounds the tutorial's post. Its figures come from the script that any post has.

import { stored } from "../page/stored.js";
import { followReader } from "../page/tutorial/contents.js";
import { linkEditions } from "../page/tutorial/editions.js";
import { offerPost } from "../page/tutorial/handover.js";

const theme = stored("theme") ?? "auto";
document.documentElement.dataset.theme = theme;
for (const player of document.querySelectorAll("marble-escape")) player.setAttribute("theme", theme);

linkEditions();
followReader();
offerPost();
