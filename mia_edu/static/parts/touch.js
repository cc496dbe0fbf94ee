// A browser sends no click while two fingers are down, so children racing on one screen would lose
// their taps. This makes every button inside act as soon as it is touched, by any finger.
export function atOnce(node) {
  if (Array.isArray(node)) return node.map(atOnce);
  if (!node?.tag) return node;
  const { onclick, disabled } = node.props;
  const handlers = onclick && {
    "data-at-once": true,
    onpointerdown: (event) => event.button === 0 && !disabled && onclick(event),
    // The keyboard and screen readers click with no pointer.
    onclick: (event) => event.detail === 0 && onclick(event),
    oncontextmenu: (event) => event.preventDefault(),
    style: { ...node.props.style, "touch-action": "none" },
  };
  return { ...node, props: { ...node.props, ...handlers }, children: atOnce(node.children) };
}
