// Describes elements and updates the page to match, touching only what changed.
//
//   h("button.mia-button", { key, class: { "is-on": on }, style: { "--n": 3 }, onclick }, "Text")
//
// Children are always text, never markup. `html` is only for SVG that our own Python drew.

export function h(selector, props, ...children) {
  const [tag, ...classes] = selector.split(".");
  const { key, class: extra, ...rest } = props ?? {};
  if (typeof extra === "string") classes.push(extra);
  else classes.push(...Object.keys(extra ?? {}).filter((name) => extra[name]));
  if (classes.length) rest.class = classes.join(" ");
  return { tag: tag || "div", key, props: rest, children: flatten(children) };
}

// The text with no-break spaces, so that each equation stays on one line.
export const unbroken = (text) => text.replace(/ ([+−=]) /g, "\u00a0$1\u00a0");

function flatten(children) {
  return children
    .flat(Infinity)
    .filter((child) => child != null && child !== false && child !== "")
    .map((child) => (typeof child === "object" ? child : { text: String(child) }));
}

// Returns the elements that it created.
export function patch(parent, ...children) {
  const created = [];
  patchChildren(parent, flatten(children), created);
  return created;
}

function identify(nodes) {
  const counts = new Map();
  return nodes.map((node) => {
    const kind = `${node.tag} ${node.key ?? node.props?.class?.split(" ")[0] ?? ""}`;
    counts.set(kind, (counts.get(kind) ?? 0) + 1);
    return [`${kind} ${counts.get(kind)}`, node];
  });
}

function patchChildren(parent, nodes, created) {
  const before = parent.miaChildren ?? new Map();
  const wanted = new Map(identify(nodes));
  for (const [id, element] of before) if (!wanted.has(id)) element.remove();
  const after = (parent.miaChildren = new Map());
  let place = parent.firstChild;
  for (const [id, node] of wanted) {
    let element = before.get(id);
    if (!element) {
      element = node.tag ? document.createElement(node.tag) : document.createTextNode("");
      if (node.tag) created.push(element);
    }
    if (node.tag) update(element, node, created);
    else if (element.data !== node.text) element.data = node.text;
    if (element === place) place = place.nextSibling;
    else parent.insertBefore(element, place);
    after.set(id, element);
  }
}

function update(element, { props, children }, created) {
  const before = element.miaProps ?? {};
  if (props.html === undefined && before.html !== undefined) element.textContent = "";
  if (props.html === undefined) patchChildren(element, children, created);
  else element.miaChildren = undefined;
  for (const name of new Set([...Object.keys(before), ...Object.keys(props)])) {
    if (props[name] !== before[name]) setProp(element, name, props[name], before[name]);
  }
  element.miaProps = props;
}

const MOST_DRAWINGS = 400;
const drawings = new Map();

// The same few cards are drawn again and again, and copying is quicker than parsing.
function parsed(html) {
  if (!drawings.has(html)) {
    if (drawings.size >= MOST_DRAWINGS) drawings.clear();
    drawings.set(html, document.createRange().createContextualFragment(html));
  }
  return drawings.get(html).cloneNode(true);
}

function setProp(element, name, value, before) {
  if (name === "html") {
    if (value !== undefined) element.replaceChildren(parsed(value ?? ""));
  } else if (name.startsWith("on")) {
    // A handler that happens to return false would otherwise cancel its event.
    element[name] = value ? (...all) => void value(...all) : null;
  } else if (name === "value" || name === "checked") {
    element[name] = value ?? null;
  } else if (name === "style") {
    for (const property of Object.keys({ ...before, ...value })) {
      const setting = value?.[property] ?? "";
      if (setting !== before?.[property]) element.style.setProperty(property, setting);
    }
  } else if (value == null || (value === false && !name.startsWith("aria-"))) {
    element.removeAttribute(name);
  } else {
    element.setAttribute(name, value === true && !name.startsWith("aria-") ? "" : value);
  }
}
