/** What the judges said about a question. */

import { badge, bar, h, percent } from "./dom.js";

const JUDGES = { local: "local judge", llm: "LLM", imported: "imported" };

function candidate({ blocker_id, similarity, probability }) {
  return h(
    "li",
    h("code", blocker_id),
    probability !== null && [bar(probability), h("span.number", percent(probability))],
    h("span.muted", `similarity ${similarity.toFixed(2)}`),
  );
}

export function verdictCard(verdict, label) {
  const { judgment, stage, model, outcome, blocker_id, reason, error, probability, candidates } = verdict;
  const agrees = label?.blocker_id === blocker_id;
  return h(
    "section.panel.verdict",
    h(
      ".heading",
      h("h2", `${judgment} · ${stage === "llm" ? model : JUDGES[stage]}`),
      label && !error && h(agrees ? "strong.agrees" : "strong.differs", agrees ? "✓ Agrees" : "≠ Differs"),
    ),
    h("p.says", badge(outcome), h("code", blocker_id ?? reason)),
    probability !== null && h("p.muted", `${percent(probability)} sure`),
    h("p.text", error ?? verdict.rationale),
    candidates.length > 0 && [h("h3", "Candidates"), h("ul.candidates", candidates.slice(0, 10).map(candidate))],
    verdict.raw_reply && h("details", h("summary", "The model's reply"), h("p.text", verdict.raw_reply)),
    judgment === "live" && [h("h3", "The agent was told"), h("p.text", verdict.response)],
  );
}
