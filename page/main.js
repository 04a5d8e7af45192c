// The page, as a server serves it.

import { API, call, change, post, retryUnanswered } from "./host/http.js";
import { connect } from "./host/socket.js";
import { start } from "./router.js";
import { el } from "./ui/dom.js";
import { notificationSwitch } from "./ui/notifications.js";

start({
  isServer: true,
  assets: import.meta.url,
  call,
  post,
  change,
  retryUnanswered,
  connect,
  recordLink: (id, text) => el("a", { href: `${API}/games/${id}/record`, download: true }, text),
  gamesPageExtras: () => [notificationSwitch()],
});
