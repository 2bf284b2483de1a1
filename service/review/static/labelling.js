/** A list of questions beside the one being labelled. */

import { bar, h } from "./dom.js";
import { api, session, showError } from "./session.js";
import { verdictCard } from "./verdicts.js";

const BLOCKER_KEYS = "123456789";
const MOVES = { j: 1, ArrowRight: 1, k: -1, ArrowLeft: -1 };
const tasks = new Map();

async function taskOf({ task_version }) {
  if (!tasks.has(task_version)) tasks.set(task_version, await api(`review/tasks/${task_version}`));
  return tasks.get(task_version);
}

/** Each reason gets the first of its letters that is free. */
function rejections(reasons) {
  const taken = new Set("jkx");
  const named = Object.entries(reasons).map(([reason, meaning]) => {
    const key = [...reason.toLowerCase()].find((letter) => /[a-z]/.test(letter) && !taken.has(letter));
    taken.add(key);
    return { key, title: reason, meaning, answer: { blocker_id: null, reason } };
  });
  const other = { key: "x", title: "none", meaning: "reject without giving a reason" };
  return [...named, { ...other, answer: { blocker_id: null, reason: null } }];
}

/** In the registry's order, since the judge's ranking would give its verdict away. */
function matches(task, search) {
  const found = task.blockers.filter((each) => `${each.id} ${each.description}`.toLowerCase().includes(search));
  return found.slice(0, 50).map(({ id, description }, index) => {
    return { key: BLOCKER_KEYS[index], title: id, meaning: description, answer: { blocker_id: id, reason: null } };
  });
}

function state({ label, judged }) {
  if (!label) return ["open", ""];
  if (judged.outcome === "unjudged") return ["labelled", "•"];
  return label.blocker_id === judged.blocker_id ? ["agrees", "✓"] : ["differs", "≠"];
}

export function labelling({ rubric }, items, title, whenDone) {
  const [progress, work, reveal] = [h(".progress"), h("section.work"), h("aside.reveal")];
  const rows = items.map((item, index) =>
    h("button.row", { onclick: () => inTurn(() => open(index)), tabIndex: -1 }, h("span.state"), h("span", item.question)),
  );
  const criteria = h("details", h("summary", "What counts as a match"), h("p.muted", rubric.criteria));
  let at = 0;
  let choices = [];
  let turn = Promise.resolve();

  // Steps run in the order typed, and a failure drops those behind it, so that no label lands on another question.
  function inTurn(step) {
    const mine = (turn = turn.then(step));
    mine.catch((error) => {
      showError(error);
      if (turn === mine) turn = Promise.resolve();
    });
  }

  function mark(index) {
    const [name, sign] = state(items[index]);
    Object.assign(rows[index].firstChild, { className: `state ${name}`, textContent: sign, title: name });
  }

  function showProgress() {
    const done = items.filter((item) => item.label).length;
    progress.replaceChildren(
      h("h2", title),
      bar(done / items.length),
      h("p.muted", `${done} of ${items.length} labelled`, done === items.length && whenDone && [" · ", whenDone]),
    );
  }

  const verdictsOf = (item) => api(`review/questions/${item.id}/verdicts`);

  async function open(index) {
    const item = items[index];
    if (!item) return;
    const [task, verdicts] = await Promise.all([taskOf(item), item.judged && verdictsOf(item)]);
    rows[at].ariaCurrent = null;
    at = index;
    rows[at].ariaCurrent = "true";
    rows[at].scrollIntoView({ block: "nearest" });
    show(item, task, verdicts);
    work.scrollTop = 0;
  }

  async function give(item, answer) {
    await api(`review/questions/${item.id}/label`, { labeller: session.labeller }, answer);
    const verdicts = await verdictsOf(item);
    Object.assign(item, { label: answer, judged: verdicts[0] });
    showError(null);
    mark(items.indexOf(item));
    showProgress();
    if (item === items[at]) show(item, await taskOf(item), verdicts);
  }

  function show(item, task, verdicts) {
    const button = ({ key, title, meaning, answer }) => {
      const chosen = item.label?.blocker_id === answer.blocker_id && item.label.reason === answer.reason;
      const properties = { onclick: () => inTurn(() => give(item, answer)), ariaPressed: String(chosen) };
      return h("button.choice", properties, h("kbd", key ?? "·"), h("span", h("code", title), h("span", meaning)));
    };
    const [blockers, reasons] = [h(".choices"), rejections(rubric.reasons)];
    const narrow = (search) => {
      const found = matches(task, search.toLowerCase());
      choices = [...found, ...reasons];
      blockers.replaceChildren(...found.map(button));
    };
    narrow(task.blockers.length > 50 ? (item.label?.blocker_id ?? "") : "");
    const search = h("input", {
      type: "search",
      placeholder: `Search ${task.blockers.length} blockers ( / )`,
      oninput: () => narrow(search.value),
      onkeydown: (event) => {
        if (event.key === "Enter") search.blur();
      },
    });
    work.replaceChildren(
      h("p.muted", h("code", item.task_id), ` · question ${at + 1} of ${items.length}`),
      h("blockquote.text", item.question),
      h(".heading", h("h3", "It asks for this blocker"), task.blockers.length > BLOCKER_KEYS.length && search),
      blockers,
      h("h3", "It should be rejected"),
      h(".choices.reasons", reasons.map(button)),
      criteria,
      h("details", { hidden: !task.statement }, h("summary", "The task"), h("p.text.muted", task.statement)),
    );
    reveal.replaceChildren(
      ...(verdicts?.map((verdict) => verdictCard(verdict, item.label)) ?? [
        h("p.veiled", "The judge's verdict appears once you have given your label."),
      ]),
    );
  }

  function nextOpen() {
    const later = items.findIndex((item, index) => index > at && !item.label);
    return later >= 0 ? later : items.findIndex((item) => !item.label);
  }

  function press(key) {
    if (key === "Enter") return open(nextOpen());
    if (Object.hasOwn(MOVES, key)) return open(at + MOVES[key]);
    const choice = choices.find((each) => each.key === key);
    return choice && give(items[at], choice.answer);
  }

  function onShortcut(event) {
    if (event.key === "Enter" && event.target.matches("a, summary, button:not(.row)")) return;
    if (event.key === "/") {
      event.preventDefault();
      return work.querySelector("input")?.focus();
    }
    if (event.key === "Enter") event.preventDefault();
    if (!event.repeat || Object.hasOwn(MOVES, event.key)) inTurn(() => press(event.key));
  }

  items.forEach((_, index) => mark(index));
  showProgress();
  inTurn(() => open(whenDone ? Math.max(items.findIndex((item) => !item.label), 0) : 0));
  const hints = h("footer.muted", h("kbd", "Enter"), " next open ", h("kbd", "j"), h("kbd", "k"), " move");
  const list = h("aside.list", progress, h(".rows", rows), hints);
  return h(".labelling", { onShortcut, tabIndex: -1 }, list, work, reveal);
}
