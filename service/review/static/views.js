/** One function for each tab. */

import { count, h, notice, table } from "./dom.js";
import { labelling } from "./labelling.js";
import { scoreCard } from "./scores.js";
import { api, link, place, reload, session, showError } from "./session.js";

const queue = (name, run) => api(`review/queues/${name}`, { run, labeller: session.labeller });

function drawForm({ run, sample_size }) {
  const size = h("input", { type: "number", min: 10, max: 2000, required: true, value: sample_size ?? 50 });
  const onsubmit = (event) => {
    event.preventDefault();
    api("review/sample", { run }, { size: size.valueAsNumber }).then(reload, showError);
  };
  const button = sample_size ? h("button", "Resize the sample") : h("button.primary", "Draw the sample");
  return h("form.inline", { onsubmit }, h("label", size, " episodes of each agent"), button);
}

export async function sample(overview) {
  if (!overview.sample_size) {
    const panel = notice(
      "Draw a random sample",
      "Label every question in a few random episodes, and the run's scores can be corrected for the judge's error.",
    );
    panel.append(drawForm(overview));
    return panel;
  }
  const items = await queue("sample", overview.run);
  if (!items.length) return notice("Nothing to label", "This run's sample has no judged questions.");
  return labelling(overview, items, "Random sample", h("a", { href: link("scores") }, "See the corrected scores"));
}

async function workThrough(name, overview, title, whyEmpty) {
  const items = await queue(name, overview.run);
  if (!items.length) return notice("Nothing to label", whyEmpty);
  return labelling(overview, items, title, h("button.plain", { onclick: reload }, "Look for more"));
}

export const uncertain = (overview) =>
  workThrough("uncertain", overview, "Least certain first", "No verdict of the local judge is left without your label.");

export const disputed = (overview) =>
  workThrough("disputed", overview, "Judges disagree", [
    "This queue holds the questions on which two judgments of the run differ. Add a judgment with ",
    h("code", "humansim rejudge"),
    ".",
  ]);

export async function episodes(overview) {
  const { run } = overview;
  const { episode, after } = place();
  if (episode) {
    const items = await api("review/episode", { run, episode_id: episode, labeller: session.labeller });
    return items.length ? labelling(overview, items, episode) : notice(episode, "This episode has no questions.");
  }
  const [page, sampled] = await Promise.all([api("episodes", { run, after }), queue("sample", run)]);
  if (!page.items.length) return notice("No episodes", "Nobody has asked anything in this run.");
  const hidden = new Set(sampled.filter((item) => !item.label).map((item) => item.episode_id));
  const rows = page.items.map((each) => [
    h("a", { href: link("episodes", { episode: each.episode_id }) }, each.episode_id),
    each.task_id,
    each.agent,
    each.n_questions,
    hidden.has(each.episode_id) ? h("span.badge", "to label") : `${each.n_resolved} of ${each.n_blockers}`,
    each.result,
  ]);
  const wanted = h("input", { placeholder: "Episode id", ariaLabel: "Episode id", required: true });
  const onsubmit = (event) => {
    event.preventDefault();
    location.hash = link("episodes", { episode: wanted.value });
  };
  return h(
    "section.page",
    h(".heading", h("h1", "Episodes"), h("form.inline", { onsubmit }, wanted, h("button", "Open"))),
    h(".panel.flush", table(["Episode", "Task", "Agent", "Questions", "Resolved", "Result"], rows)),
    page.next && h("a", { href: link("episodes", { after: page.next }) }, `After these ${count(rows.length, "episode")} →`),
  );
}

export async function scores(overview) {
  const corrections = await api("review/scores", { run: overview.run });
  return h("section.page", h(".heading", h("h1", "Corrected scores"), drawForm(overview)), corrections.map(scoreCard));
}
