// The report on a class or on one child.
import { button } from "../../kit/controls.js";
import { h, unbroken } from "../../kit/dom.js";
import { masteryGrid } from "../../parts/mastery.js";
import { ICONS } from "./desk.js";
import { paperSize } from "./files.js";
import { groups, openReport, remarks } from "./groups.js";
import { climb, ladder, sureness } from "./ladder.js";
import { adjustButton } from "./needs.js";
import { notesButton, notesPanel } from "./notes.js";
import { datesBanner, downloadsButton, termButton } from "./term.js";

const MOST_WEEK_LABELS = 8;

const percent = (value) => (value == null ? "–" : `${value}\u202f%`);
const chips = (facts) => h(".mia-report-chips", null, facts.map((fact) => h("span.mia-desk-chip", null, fact)));

function figures(desk, { totals, growth }, forClass) {
  const { labels, board } = desk;
  const figure = (value, label) => h(".mia-report-figure", null, h("b", null, value), desk.note(label));
  return h(
    ".mia-report-figures",
    null,
    figure(totals.answers.toLocaleString(board.lang), labels.answers),
    figure(percent(totals.right), labels.right),
    figure(growth.fluent.toLocaleString(board.lang), forClass ? labels.fluent_mean : labels.fluent),
    figure(growth.secure.toLocaleString(board.lang), forClass ? labels.secure_mean : labels.secure),
    figure(growth.climbed?.toLocaleString(board.lang) ?? "–", forClass ? labels.climbed_mean : labels.climbed),
  );
}

function chart(desk, title, weeks, key, top, written) {
  const every = Math.ceil(weeks.length / MOST_WEEK_LABELS);
  const bar = (week, index) => {
    const named = (weeks.length - 1 - index) % every === 0;
    const style = { "--share": (week[key] ?? 0) / top };
    return h("span", { style, title: `${week.label}: ${written(week[key])}` }, h("b", null, named && written(week[key])), h("i"), h("small", null, named && week.label));
  };
  const spoken = weeks.map((week) => `${week.label}: ${written(week[key])}`).join(". ");
  return [desk.note(title), h(`.mia-report-chart.is-${key}`, { role: "img", "aria-label": `${title}. ${spoken}` }, weeks.map(bar))];
}

function slip(desk, { slip: kind, label, advice, count, pupils, asked, given, example }, forClass) {
  const explain = () => {
    desk.board.send({ type: "live-explain", asked, given, slip: kind });
    desk.showProjector();
  };
  return h(
    ".mia-report-slip",
    null,
    h("b", null, count),
    h("div", null, label, desk.note([example, advice].filter(Boolean).join(". ")), forClass && desk.note(pupils.slice(0, 5).join(", "))),
    example && button({ label: `${desk.labels.explain}: ${label}`, icon: ICONS.screen, tone: "paper", onclick: explain }),
  );
}

function children(desk, { pupils, stages }) {
  const { board, labels } = desk;
  const row = (pupil) =>
    h(
      "tr",
      { key: pupil.id },
      h("th", { scope: "row" }, h("button", { type: "button", onclick: () => openReport(desk, pupil.id) }, desk.face(pupil.picture), pupil.name)),
      h("td", null, pupil.next, sureness(desk, pupil.sureness)),
      h("td", null, pupil.answers > 0 && [percent(pupil.right), h("small", null, `${pupil.found} / ${pupil.answers}`)]),
      h("td", null, pupil.answers > 0 && [h("span.mia-report-meter", { style: { "--share": pupil.fluent / pupil.of } }), `${pupil.fluent} / ${pupil.of}`]),
      h("td", null, pupil.answers > 0 && pupil.secure),
      h("td", null, climb(desk, pupil, stages)),
      h("td", null, chips(pupil.weak.slice(0, 3))),
    );
  const heads = [labels.name, labels.teach_next, labels.right, labels.fluent, labels.secure, labels.growth, labels.weak].map((text) => h("th", { scope: "col" }, text));
  const sorted = [...pupils].sort((one, other) => one.name.localeCompare(other.name, board.lang));
  return desk.panel(labels.each_child, h("table.mia-report-table", null, h("thead", null, h("tr", null, heads)), h("tbody", null, sorted.map(row))));
}

export function reportsTab(desk) {
  const { board, labels } = desk;
  const { report, pupil } = desk.view;
  if (!report) return desk.note(labels.working);
  const forClass = !pupil;
  const { weeks } = report;
  const decimal = (value) => value.toLocaleString(board.lang);
  const tools = desk.row(
    pupil && desk.action(labels.whole_class, "leave", () => board.send({ type: "reports-open" })),
    h("h1.mia-report-title", null, forClass ? labels.whole_class : report.name),
    report.pupils.length > 0 && adjustButton(desk, report.pupils, forClass),
    pupil && desk.fetchButton(labels.worksheets, { kind: "worksheets", pupil, paper: paperSize() }),
    pupil && notesButton(desk),
    termButton(desk, paperSize()),
    downloadsButton(desk, paperSize()),
  );
  const head = [tools, datesBanner(desk)];
  const next = [pupil && notesPanel(desk), remarks(desk, report.pupils, forClass), groups(desk, report, forClass, paperSize())];
  const each = forClass && report.pupils.length > 0 && children(desk, report);
  if (!report.totals.answers) return [head, next, desk.panel(labels.grid, desk.note(labels.no_answers), masteryGrid(report.grid)), each];
  return [
    head,
    figures(desk, report, forClass),
    desk.note(report.counted),
    next,
    each,
    ladder(desk, report, forClass),
    desk.panel(labels.grid, masteryGrid(report.grid)),
    h(
      ".mia-report-pair",
      null,
      desk.panel(
        labels.weeks,
        chart(desk, forClass ? labels.fluent_mean : labels.fluent, weeks, "fluent", Math.max(10, ...weeks.map(({ fluent }) => fluent)), decimal),
        chart(desk, forClass ? labels.secure_mean : labels.secure, weeks, "secure", Math.max(5, ...weeks.map(({ secure }) => secure)), decimal),
        chart(desk, labels.right, weeks, "right", 100, percent),
      ),
      desk.panel(labels.slips, report.slips.length ? [desk.note(labels.about_slips), report.slips.map((each) => slip(desk, each, forClass))] : desk.note(labels.no_slips)),
    ),
  ];
}
