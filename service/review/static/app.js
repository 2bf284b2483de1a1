import { h } from "./dom.js";
import { api, link, place, reload, session, showError } from "./session.js";
import * as views from "./views.js";

const TABS = {
  sample: "Random sample",
  uncertain: "Least certain",
  disputed: "Judges disagree",
  episodes: "Episodes",
  scores: "Scores",
};
const byId = (id) => document.getElementById(id);
const main = document.querySelector("main");
let visit = 0;

async function runNames(after) {
  const page = await api("runs", { after, limit: 1000 });
  return [...page.items.map((run) => run.name), ...(page.next ? await runNames(page.next) : [])];
}

async function show() {
  const thisVisit = ++visit;
  main.replaceChildren();
  for (const id of ["run", "tabs", "sign-out"]) byId(id).hidden = true;
  byId("sign-in").hidden = Boolean(session.token);
  if (!session.token) return byId("labeller").focus();

  showError(null);
  Object.assign(byId("sign-out"), { textContent: `${session.labeller} · Sign out`, hidden: false });
  const [names, overview] = await Promise.all([runNames(), api("review/run", { run: place().run })]);
  if (thisVisit !== visit) return;
  const view = Object.hasOwn(TABS, place().view) ? place().view : "sample";
  history.replaceState(null, "", `#${new URLSearchParams({ ...place(), run: overview.run, view })}`);
  byId("run").replaceChildren(...names.map((name) => new Option(name, name, false, name === overview.run)));
  byId("tabs").replaceChildren(
    ...Object.entries(TABS).map(([name, title]) =>
      h("a", { href: link(name), ariaCurrent: name === view ? "page" : null }, title),
    ),
  );
  byId("run").hidden = byId("tabs").hidden = false;

  const content = await views[view](overview);
  if (thisVisit !== visit) return;
  main.replaceChildren(content);
  content.focus();
}

byId("sign-in").onsubmit = (event) => {
  event.preventDefault();
  session.signIn(byId("labeller").value.trim(), byId("token").value.trim());
  byId("token").value = "";
  reload();
};
byId("sign-out").onclick = () => {
  session.signOut();
  reload();
};
byId("run").onchange = (event) => (location.hash = link(place().view, { run: event.target.value }));
addEventListener("hashchange", () => show().catch(showError));
addEventListener("keydown", (event) => {
  const typing = event.target.matches("input, select") || event.ctrlKey || event.metaKey || event.altKey;
  if (!typing) main.firstChild?.onShortcut?.(event);
});
reload();
