// Building elements. Strings only ever become text nodes, so no name can turn into markup.

const SVG = "http://www.w3.org/2000/svg";

function present(children) {
  return children.flat(Infinity).filter((child) => child || child === 0);
}

function dress(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") node.addEventListener(name.replace(/^on/, ""), value);
    else if (value === true) node.setAttribute(name, "");
    else if (value !== false && value != null) node.setAttribute(name, value);
  }
  node.append(...present(children));
  return node;
}

export function html(tag, attributes = {}, ...children) {
  return dress(document.createElement(tag), attributes, children);
}

export function svg(tag, attributes = {}, ...children) {
  return dress(document.createElementNS(SVG, tag), attributes, children);
}

export function byId(id) {
  return document.getElementById(id);
}

export function icon(name) {
  return svg(
    "svg",
    { class: "icon", "aria-hidden": "true" },
    svg("use", { href: `#icon-${name}` }),
  );
}

export function button(label, onclick, attributes = {}) {
  return html("button", { type: "button", class: "button", onclick, ...attributes }, label);
}

export function link(label, href, attributes = {}) {
  return html("a", { class: "button", href, ...attributes }, label);
}

/**
 * Replace a node's children, unless they would look the same: a button must not be swapped under
 * a finger, nor a screen reader be told the same thing twice. Handlers of children that are kept
 * stay too, so they must look up what they need when they run. The keyboard keeps its place.
 */
export function fill(node, ...children) {
  const fresh = dress(node.cloneNode(false), {}, children);
  if (fresh.isEqualNode(node)) return;
  const controls = () => [...node.querySelectorAll("a[href], button")];
  const focused = controls().indexOf(document.activeElement);
  node.replaceChildren(...fresh.childNodes);
  if (focused >= 0) (controls()[focused] ?? controls().at(-1))?.focus({ preventScroll: true });
}
