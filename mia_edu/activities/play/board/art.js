// The pictures of the modes and the paces, for children who do not read yet.
const svg = (body) => `<svg viewBox="0 0 120 80" stroke-linecap="round" stroke-linejoin="round">${body}</svg>`;
const fanned = (colour, turn) =>
  `<rect x="43" y="12" width="34" height="48" rx="5" fill="${colour}" stroke="#fff" stroke-width="3" transform="rotate(${turn} 60 84)"/>`;
const balloon = (colour, x, y) =>
  `<path d="M${x} ${y + 18}Q${x} 62 60 77" fill="none" stroke="#585c78" stroke-width="2"/><ellipse cx="${x}" cy="${y}" rx="16" ry="19" fill="${colour}"/>` +
  `<path d="M${x - 9} ${y - 4}q1-7 7-9" fill="none" stroke="#fff" stroke-width="3"/>`;

export const ART = {
  express: svg(
    fanned("#2678d8", -26) + fanned("#449a2c", 26) + fanned("#e0433a", 0) +
      `<path d="M68 3L42 43h16l-7 33 29-45H63z" fill="#ffd454" stroke="#23284a" stroke-width="3"/>`,
  ),
  fiesta: svg(
    balloon("#2678d8", 34, 32) + balloon("#dd3d8b", 86, 32) + balloon("#ffb81f", 60, 22) +
      `<path d="M10 12l4 5M108 10l-3 6M14 62l6-2M101 63l6 3" stroke="#449a2c" stroke-width="5"/>`,
  ),
  canada47: svg(
    `<path d="M2 76L34 30l16 20 20-32 48 58z" fill="#0b9595"/><path d="M70 18l14 17-9-2-5 7-5-8-5 2z" fill="#fff"/>` +
      `<path d="M16 74V6" stroke="#23284a" stroke-width="4"/><path d="M18 5h50l-8 17 8 17H18z" fill="#d8352f"/>` +
      `<text x="39" y="32" font-size="28" text-anchor="middle" fill="#fff">47</text>`,
  ),
  race: svg(
    `<path d="M4 44h16M10 56h14M2 68h16" stroke="#e2700c" stroke-width="4"/>` +
      `<g fill="#c98f5a"><ellipse cx="76" cy="17" rx="6" ry="17" transform="rotate(-42 76 17)"/><ellipse cx="89" cy="15" rx="6" ry="15" transform="rotate(-14 89 15)"/>` +
      `<ellipse cx="63" cy="52" rx="27" ry="16"/><ellipse cx="96" cy="38" rx="16" ry="13"/></g>` +
      `<path d="M48 60L30 72M80 60l20 11" stroke="#a86f3d" stroke-width="9"/><circle cx="35" cy="43" r="7" fill="#f1e0c8"/>` +
      `<circle cx="99" cy="35" r="2.6" fill="#23284a"/><circle cx="111" cy="40" r="3" fill="#ff8fa3"/>`,
  ),
  calm: svg(
    `<path d="M34 58v12M72 58v12M80 54q12 0 16-12M22 56l-10 3" fill="none" stroke="#8fce62" stroke-width="11"/><circle cx="100" cy="37" r="13" fill="#8fce62"/>` +
      `<path d="M19 59a35 42 0 0 1 70 0z" fill="#23803f"/><path d="M44 30h20l7 14-7 14H44l-7-14zM44 30l-4-8M64 30l4-8M37 44H22M71 44h15" fill="none" stroke="#bfe89a" stroke-width="3"/>` +
      `<circle cx="102" cy="33" r="2.6" fill="#23284a"/><path d="M101 42q5 3 9-2" fill="none" stroke="#23284a" stroke-width="2"/>`,
  ),
};
