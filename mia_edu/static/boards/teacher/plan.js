// The work that has been set, who has done it, and who is waiting for a tablet.
/** @import { LiveTabView, OpenWork, WorkLine, WorkOfChild } from "../../views.d.ts" */
/** @typedef {import("./desk_types.d.ts").Desk<LiveTabView>} Desk */
import { button } from "../../kit/controls.js";
import { h } from "../../kit/dom.js";
import { upload } from "../../kit/files.js";
import { icon } from "../../kit/icons.js";
import { paperSize } from "./files.js";

const MARKS = { set: "clock", begun: "play", done: "check" };

/** @param {WorkLine} work */
function tally({ tally: parts }) {
  return [
    h(
      "span.mia-work-bar",
      { "aria-hidden": true },
      parts.map(({ state, count }) => h(`i.is-${state}`, { style: { "flex-grow": count } })),
    ),
    h("small", null, parts.map(({ text }) => text).join(" · ")),
  ];
}

/** @param {Desk} desk */
export function planPanel(desk) {
  const { board, labels, view } = desk;
  /** @param {WorkLine} work */
  const line = (work) => {
    const onclick = () => {
      board.send({ type: "plan-open", work: work.id });
      desk.open(() => desk.view.plan?.opened?.id === work.id && workSheet(desk));
    };
    return h(
      "button.mia-work",
      { key: work.id, type: "button", onclick },
      h("small", null, work.when),
      h("b", null, work.title),
      tally(work),
    );
  };
  const { works } = view.plan;
  const earlier = works.filter((work) => work.is_earlier).reverse();
  return (
    works.length > 0 &&
    desk.panel(
      labels.plan,
      h(".mia-works", null, works.filter((work) => !work.is_earlier).map(line)),
      earlier.length > 0 &&
        h(
          "details.mia-work-earlier",
          null,
          h("summary", null, labels.plan_earlier),
          h(".mia-works", null, earlier.map(line)),
        ),
    )
  );
}

/**
 * @param {Desk} desk
 * @param {OpenWork} work
 * @param {WorkOfChild} child
 */
function childLine(desk, work, { id, name, picture, state, text, link }) {
  const { board, labels } = desk;
  const takeBack = () => board.send({ type: "plan-take-back", work: work.id, pupil: id });
  const about = { href: link, target: "_blank", rel: "noreferrer" };
  return h(
    `.mia-work-child.is-${state}`,
    { key: id },
    desk.face(picture),
    h("span", null, h("b", null, name), h("small", null, icon(MARKS[state]), text)),
    link &&
      h("a", { ...about, "aria-label": `${labels.homework_link}: ${name}` }, labels.homework_link),
    state !== "done" &&
      button({
        label: `${labels.take_back}: ${name}`,
        icon: "close",
        tone: "paper",
        onclick: takeBack,
      }),
  );
}

/** @param {Desk} desk */
export function workSheet(desk) {
  const { board, labels } = desk;
  const work = desk.view.plan?.opened;
  if (!work) return null;
  const takeBack = () =>
    desk.confirm(
      `${labels.take_back}: ${work.title}`,
      labels.take_back_warning,
      labels.take_back,
      () => desk.finish({ type: "plan-take-back", work: work.id }),
    );
  const chooseFiles = () => {
    upload(board, { type: "files-load" }, ".json", { multiple: true });
    desk.close();
    board.send({ type: "go", tab: "data" });
  };
  const slips = { kind: "homework", work: work.id, paper: paperSize() };
  return desk.wideDialog(
    `${work.when} · ${work.title}`,
    desk.note(work.at_home ? labels.about_homework : labels.about_work),
    desk.row(
      work.at_home && [
        desk.fetchButton(labels.homework_slips, slips, { tone: "green" }),
        desk.action(labels.choose_files, "open", chooseFiles),
      ],
      h(".mia-spacer"),
      desk.action(labels.take_back, "undo", takeBack),
    ),
    h(
      ".mia-work-children",
      { class: { "has-links": work.at_home } },
      work.children.map((child) => childLine(desk, work, child)),
    ),
  );
}

/** @param {Desk} desk */
export function waitingPanel(desk) {
  const { labels, view } = desk;
  const names = view.waiting.map((id) => view.pupils.find((pupil) => pupil.id === id)?.name);
  const title = labels.waiting_turn.replace("{n}", String(names.length));
  return names.length > 0 && desk.panel(title, desk.note(names.join(", ")));
}
