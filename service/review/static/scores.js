import { bar, count, h, percent, table } from "./dom.js";
import { link } from "./session.js";

const TITLES = { precision: "Precision", recall: "Recall", ask_f1: "Ask-F1" };
const figure = (value) => value.toFixed(3);
const range = ({ low, high }) => (low === null ? "–" : `${figure(low)} to ${figure(high)}`);
const key = (mark, text) => h("span.key", h(`span.mark.${mark}`), text);

function plot(judged, score) {
  const point = (mark, value) => h(`span.mark.${mark}`, { style: { left: percent(value) } });
  const span = (mark, { low, high }) =>
    low !== null && h(`span.mark.${mark}`, { style: { left: percent(low), width: percent(high - low) } });
  const corrected = score && [
    span("wide", score.over_tasks),
    span("tight", score.this_run),
    point("true", score.this_run.value),
  ];
  return h(".plot", corrected, point("judged", judged));
}

function figures({ judged, corrected }) {
  const header = ["", key("judged", "Judge"), key("true", "Corrected")];
  const axis = h(".axis", [0, 0.25, 0.5, 0.75, 1].map((tick) => h("span", String(tick))));
  return table(
    [...header, key("wide", "95%, over tasks"), key("tight", "95%, this run"), axis],
    Object.entries(TITLES).map(([name, title]) => {
      const score = corrected?.[name];
      const estimates = score
        ? [h("strong", figure(score.this_run.value)), range(score.over_tasks), range(score.this_run)]
        : ["–", "–", "–"];
      return [title, figure(judged[name]), ...estimates, plot(judged[name], score)];
    }),
  );
}

function status(c) {
  const sample = `${count(c.n_sampled_questions, "question")} in ${count(c.n_sampled_episodes, "sampled episode")}`;
  if (!c.n_sampled_questions) return "No questions have been sampled.";
  if (!c.corrected) {
    const rest = h("a", { href: link("sample") }, "Label the rest");
    return [bar(c.n_labelled / c.n_sampled_questions), `${c.n_labelled} of ${sample} are labelled. `, rest];
  }
  const changed = c.n_changed ? ` Changed after being given: ${count(c.n_changed, "label")}.` : "";
  return `The labels differ from the judge on ${c.n_differing} of ${sample}.${changed}`;
}

export function scoreCard(correction) {
  const { agent, labellers, judged } = correction;
  const facts = [
    count(judged.n_episodes, "episode") + (judged.n_added_episodes ? ` (${judged.n_added_episodes} inferred)` : ""),
    count(judged.n_questions, "question"),
    `${judged.n_unjudged} unjudged`,
    `${judged.n_undelivered} undelivered`,
    ...labellers.map((name) => `labelled by ${name}`),
  ];
  return h(
    "section.panel.flush.scores",
    h(".heading", h("h2", agent ?? "Unnamed agent"), h("span.muted", facts.join(" · "))),
    figures(correction),
    h("p.muted", status(correction)),
  );
}
