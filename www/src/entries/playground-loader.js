// playground.js. A page that is opened from disk, or in a sandbox, may not load modules.

import(PLAYGROUND_MODULE).catch(() =>
  document.head.append(Object.assign(document.createElement("script"), { src: "playground/whole.js" })),
);
