// The page, as a server serves it.

import { el } from "./dom.js";
import { API, call, change, finishChange, post } from "./http.js";
import { notificationSwitch } from "./notifications.js";
import { start } from "./pages.js";
import { connect } from "./socket.js";

start({
  isServer: true,
  call,
  post,
  change,
  finishChange,
  connect,
  recordLink: (id, text) => el("a", { href: `${API}/games/${id}/record`, download: true }, text),
  underGames: notificationSwitch,
});
