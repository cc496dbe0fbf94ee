// The live tab: the class as tiles, where to send it, and who needs help with what.
import { button } from "../../kit/controls.js";
import { h, unbroken } from "../../kit/dom.js";
import { icon } from "../../kit/icons.js";
import { ICONS } from "./desk.js";
import { joiningCard } from "./joining.js";
import { lessonLink } from "./lesson_link.js";
import { planPanel, waitingPanel } from "./plan.js";
import { listSheet } from "./pupils.js";
import { openSending } from "./sending.js";

const PLAIN = { choose: "grid", wait: "eye" };
const MARKS = { found: "check", helped: "hint", wrong: "close" };

export function createLive(desk) {
  const { board } = desk;
  let picked = [];

  function pick(ids) {
    picked = ids;
    board.redraw();
  }

  function destinations(view) {
    const destination = ({ name, title, svg }) =>
      h(
        "button.mia-live-place",
        { type: "button", onclick: () => openSending(desk, name, picked.length ? picked : null) },
        svg ? h("span.mia-desk-art", { "aria-hidden": true, html: svg }) : h("span.mia-desk-art.is-plain", null, icon(PLAIN[name])),
        title,
      );
    const title = picked.length ? desk.labels.send_chosen.replace("{n}", picked.length) : desk.labels.send_everyone;
    return desk.panel(title, h(".mia-live-places", null, view.forms.map(destination)));
  }

  function groups(view) {
    const { labels } = desk;
    const idsOf = (test) => view.pupils.filter(test).map(({ id }) => id);
    const chip = (label, ids) => {
      const same = ids.length === picked.length && ids.every((id) => picked.includes(id));
      return desk.action(label, null, () => pick(ids), { key: label, "aria-pressed": same });
    };
    const stuck = idsOf(({ need }) => need);
    const named = [...new Set(view.pupils.flatMap((pupil) => pupil.groups))].sort();
    return h(
      ".mia-live-groups",
      null,
      h("h2", { "aria-live": "polite" }, view.count),
      chip(labels.everyone, []),
      stuck.length > 0 && chip(labels.those_stuck, stuck),
      named.map((name) => chip(name, idsOf((pupil) => pupil.groups.includes(name)))),
      picked.length ? desk.action(labels.make_group, "plus", () => desk.open(groupSheet)) : desk.note(labels.choose_help),
    );
  }

  function groupSheet() {
    const { labels } = desk;
    return desk.dialog(
      labels.make_group,
      desk.form(
        ({ group }) => desk.finish({ type: "pupils-group", group, pupils: picked }),
        desk.field(labels.group, desk.input("group", { required: true, "data-focus": true })),
        desk.row(desk.action(labels.save, "check", null, { tone: "green", type: "submit" })),
      ),
    );
  }

  function tile({ id, name, picture, here, doing, need, marks }) {
    const chosen = picked.includes(id);
    const mark = (outcome) => h(`i.is-${outcome}`, null, icon(MARKS[outcome]));
    return h(
      "button.mia-live-pupil",
      {
        key: id,
        type: "button",
        title: name,
        "aria-pressed": chosen,
        class: { "is-away": !here, "is-stuck": need },
        onclick: () => pick(chosen ? picked.filter((other) => other !== id) : [...picked, id]),
      },
      desk.face(picture),
      h("b", null, name),
      h("small", null, need ?? doing),
      h("span.mia-live-marks", { role: "img", "aria-label": marks.map((outcome) => desk.labels[`mark_${outcome}`]).join(", ") || "0" }, marks.map(mark)),
    );
  }

  function mistakes({ mistakes: [first, ...others] }) {
    const { labels } = desk;
    const explain = ({ action }) => () => {
      board.send({ type: "live-explain", ...action });
      desk.showProjector();
    };
    if (!first) return desk.panel(labels.mistake, desk.note(labels.no_mistakes));
    const example = ({ shown }) => shown.map(({ label, text }) => h("div", null, desk.note(label), h("p.mia-desk-chip", null, text)));
    const other = (mistake) =>
      h(
        ".mia-live-line",
        null,
        h("div", null, mistake.title, desk.note(mistake.count)),
        button({ label: `${labels.explain}: ${mistake.title}`, icon: ICONS.screen, tone: "paper", onclick: explain(mistake) }),
      );
    return desk.panel(
      labels.mistake,
      h(".mia-live-mistake", null, h("p", null, first.title), h("div", null, example(first)), desk.note(first.count)),
      desk.action(labels.explain, ICONS.screen, explain(first), { tone: "gold" }),
      others.map(other),
    );
  }

  function needs(view) {
    const { labels } = desk;
    const line = ({ id, name, picture, need, hard }) =>
      h(
        ".mia-live-line",
        { key: id },
        desk.face(picture),
        h("div", null, name, desk.note([need, ...hard.map(unbroken)].join(" · "))),
        button({ label: `${labels.helped}: ${name}`, icon: "check", tone: "paper", onclick: () => board.send({ type: "live-helped", pupil: id }) }),
      );
    const stuck = view.pupils.filter(({ need }) => need);
    return desk.panel(labels.needs, stuck.length ? stuck.map(line) : desk.note(labels.nobody_stuck));
  }

  function table({ id, title, players, projected, finished, step, step_label, seen, progress }, view) {
    const { labels } = desk;
    const tool = (label, picture, onclick, props) => button({ label: `${label}: ${title}`, icon: picture, tone: "paper", onclick, ...props });
    const act = (kind, more) => () => board.send({ type: `live-${kind}`, table: id, ...more });
    const watch = () => {
      act("project")();
      desk.showProjector();
    };
    const names = view.pupils.filter((pupil) => players.includes(pupil.id)).map(({ name }) => name);
    return h(
      ".mia-live-table",
      { key: id },
      h("div", null, !step && (finished ? `${title} · ${labels.finished}` : title), desk.note(progress ?? names.join(", "))),
      desk.row(
        step && desk.action(step_label, null, act("lead", { step, seen }), { tone: "gold" }),
        finished && desk.action(labels.deal_again, "again", act("again"), { tone: "gold" }),
        tool(labels.watch, ICONS.screen, watch, { "aria-pressed": projected }),
        !step && !finished && tool(labels.deal_again, "again", act("again")),
        tool(labels.close_table, "close", act("close")),
      ),
    );
  }

  return () => {
    const { view, labels } = desk;
    picked = picked.filter((id) => view.pupils.some((pupil) => pupil.id === id));
    const anyone = view.pupils.some(({ here }) => here);
    const games = view.tables.filter(({ step, seen }) => !step);
    const end = () => desk.confirm(labels.end, labels.end_warning, labels.end, () => desk.finish({ type: "live-end" }));
    const empty = desk.row(desk.note(labels.no_pupils), desk.action(labels.add_list, "plus", () => desk.open(() => listSheet(desk, view.class.name))));
    return h(
      ".mia-live",
      null,
      h(".mia-live-main", null, destinations(view), groups(view), view.pupils.length ? h(".mia-live-pupils", { class: { "is-few": view.pupils.length <= 15 } }, view.pupils.map(tile)) : empty, waitingPanel(desk), planPanel(desk)),
      h(
        ".mia-live-side",
        null,
        // A round is led from here, so it comes first.
        view.tables.filter(({ step, seen }) => step).map((round) => desk.panel(round.title, table(round, view))),
        view.next_lesson && desk.panel(labels.next_lesson, lessonLink(desk, view.next_lesson, "gold")),
        anyone || view.mistakes.length ? [needs(view), mistakes(view)] : desk.panel(labels.joining, joiningCard(desk)),
        games.length > 0 && desk.panel(labels.tables, games.map((each) => table(each, view))),
        desk.action(labels.end, "lock", end),
      ),
    );
  };
}
