/** Builds an element. Strings among the children become text nodes, so nothing is ever parsed as HTML. */
export function h(spec, ...rest) {
  const [tag, ...classes] = spec.split(".");
  const element = document.createElement(tag || "div");
  const { style, ...properties } = rest[0]?.constructor === Object ? rest.shift() : {};
  element.classList.add(...classes.filter(Boolean));
  Object.assign(element, properties);
  Object.assign(element.style, style);
  element.append(...rest.flat(Infinity).filter((child) => child || child === 0));
  return element;
}

export const percent = (share) => `${(100 * share).toFixed(1)}%`;
export const count = (n, noun) => `${n.toLocaleString("en")} ${noun}${n === 1 ? "" : "s"}`;
export const bar = (share) => h("span.bar", h("span", { style: { width: percent(share) } }));
export const badge = (outcome) => h(`span.badge.${outcome}`, outcome);
export const notice = (title, ...text) => h("section.panel.narrow", h("h1", title), h("p.muted", text));

export function table(header, rows) {
  const row = (tag, cells) => h("tr", cells.map((cell) => h(tag, cell)));
  return h("table", h("thead", row("th", header)), h("tbody", rows.map((cells) => row("td", cells))));
}
