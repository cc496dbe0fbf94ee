// A report's groups for tomorrow, and what is worth knowing about single children.
/** @import { GroupMember, NextStep, PupilLine, Report, ReportsTabView } from "../../views.d.ts" */
/** @typedef {import("./desk_types.d.ts").Desk<ReportsTabView>} Desk */
import { h, unbroken } from "../../kit/dom.js";
import { ICONS } from "./desk.js";
import { lessonLink } from "./lesson_link.js";
import { adjustButton } from "./needs.js";

/**
 * From its top, however far down the child's name was.
 * @param {Desk} desk
 * @param {string} pupil
 */
export function openReport(desk, pupil) {
  desk.board.send({ type: "reports-open", pupil });
  scrollTo(0, 0);
}

/**
 * @param {Desk} desk
 * @param {Omit<GroupMember, "struggling"> & { struggling?: boolean }} pupil
 */
function nameButton(desk, { id, name, picture, struggling = false }) {
  const onclick = () => openReport(desk, id);
  return h(
    "button.mia-group-child",
    { key: id, type: "button", class: { "is-struggling": struggling }, onclick },
    desk.face(picture),
    name,
  );
}

/**
 * @param {Desk} desk
 * @param {Report} report
 * @param {boolean} forClass
 * @param {string} paper
 */
export function groups(desk, report, forClass, paper) {
  const { board, labels } = desk;

  /** @param {NextStep} step */
  function group({ skill, title, why, advice, examples, facts, struggling, pupils: members }) {
    const pupils = members.map(({ id }) => id);
    const send = () => board.send({ type: "reports-practise", skill, pupils });
    const sending = skill ? labels.send_practice : labels.send_placing;
    const quiet = (/** @type {string} */ label) => ({
      label: `${label}: ${title}`,
      text: false,
    });
    const lines = report.pupils.filter(({ id }) => pupils.includes(id));
    const lesson = skill && desk.view.lessons[skill];
    const sheets = { kind: "worksheets", pupils, paper };
    return h(
      "section.mia-group",
      { key: title, class: { "is-struggling": struggling, "is-waiting": !skill } },
      h("small", null, why),
      h("h3", null, title, h("span", null, examples.map(unbroken).join(", "))),
      forClass &&
        h(
          ".mia-group-children",
          null,
          members.map((each) => nameButton(desk, each)),
        ),
      desk.note(unbroken(advice)),
      facts.length > 0 &&
        h(
          ".mia-report-chips",
          null,
          h("small", null, `${labels.weak}:`),
          facts.map(({ written }) => h("span.mia-desk-chip", null, written)),
        ),
      h(".mia-spacer", null),
      lesson && lessonLink(desk, lesson, "paper"),
      desk.row(
        desk.action(sending, "next", send, { "aria-label": `${sending}: ${title}` }),
        forClass &&
          skill && [
            desk.fetchButton("", sheets, { ...quiet(labels.worksheets), icon: ICONS.print }),
            adjustButton(desk, lines, false, quiet(labels.adjust)),
          ],
      ),
    );
  }

  if (!report.next.length) return null;
  return desk.panel(labels.teach_next, h(".mia-groups", null, report.next.map(group)));
}

/**
 * Children with the same remark share a line, so that a whole class's range is said once.
 * @param {Desk} desk
 * @param {PupilLine[]} pupils
 * @param {boolean} forClass
 */
export function remarks(desk, pupils, forClass) {
  /** @type {Map<string, PupilLine[]>} */
  const about = new Map();
  const lines = [];
  for (const kind of [
    "lost",
    "one_sign",
    "slow_hands",
    "more_time",
    "range",
    "written",
    "dots",
    "set",
  ]) {
    about.clear();
    for (const pupil of pupils) {
      const text = pupil.remarks.find((remark) => remark.kind === kind)?.text;
      if (text) about.set(text, [...(about.get(text) ?? []), pupil]);
    }
    for (const [text, children] of about) {
      const everyone = children.length > 1 && children.length === pupils.length;
      const who = everyone
        ? h("b", null, desk.labels.whole_class)
        : children.map((each) => nameButton(desk, each));
      lines.push(h(`.mia-remark.is-${kind}`, { key: text }, forClass && who, desk.note(text)));
    }
  }
  return lines.length > 0 && desk.panel(desk.labels.remarks, h(".mia-remarks", null, lines));
}
