// The tabs for printing and for backups.
import { h } from "../../kit/dom.js";
import { upload } from "../../kit/files.js";
import { icon } from "../../kit/icons.js";
import { readItem, writeItems } from "../../kit/storage.js";
import { qrCode } from "../../parts/joining.js";
import { ICONS } from "./desk.js";
import { handingButton } from "./handing.js";
import { loadedFiles } from "./loading.js";
import { chosen, LETTER_ICON, languageChoice, skillChoice, worksheetsAsked } from "./print_choices.js";

const USES_LETTER = /-(US|CA|MX|CO|CL|VE|GT|CR|PR|DO|SV|PA|PH)$/;

export const paperSize = () => readItem("class/paper") ?? (USES_LETTER.test(navigator.language) ? "letter" : "a4");

function offer(desk, name, art, ...actions) {
  const { labels } = desk;
  return h(".mia-files-offer", null, art, desk.panel(labels[name], desk.note(labels[`about_${name}`]), h(".mia-spacer"), actions));
}

const picture = (...content) => h(".mia-files-art", { "aria-hidden": true }, content);

export function printTab(desk) {
  const { board, labels, view } = desk;
  const paper = paperSize();
  const choose = (size) => {
    writeItems({ "class/paper": size });
    board.redraw();
  };
  const pdf = (kind, more) => desk.fetchButton(labels.pdf, { kind, paper, ...more }, { tone: "green", "aria-label": `${labels.pdf}: ${labels[kind]}` });
  const deck = (kind) =>
    offer(
      desk,
      kind,
      picture(h("span.mia-desk-art", { html: view.forms.find((form) => form.deck === kind).svg })),
      desk.row(pdf(kind), desk.fetchButton(labels.with_backs, { kind, paper, backs: true })),
    );
  const sizes = ["a4", "letter"].map((value) => h("option", { value }, labels[value]));
  const card = h(".mia-files-sample", null, qrCode(view.joining, labels.qr), Object.keys(view.faces).slice(0, 3).map(desk.face));
  const sums = h(".mia-files-sample.is-sheet", null, ["8 + 5 = ?", "9 − 4 = ?", "6 + 7 = ?"].map((sum) => h("span", null, sum)));
  return [
    desk.row(h("h2", null, labels.paper), h("select.mia-input.mia-files-paper", { "aria-label": labels.paper, value: paper, onchange: ({ target }) => choose(target.value) }, sizes)),
    h(
      ".mia-files",
      null,
      offer(desk, "sign-in", picture(card), desk.row(pdf("sign-in", { link: view.joining.link }))),
      offer(desk, "worksheets", picture(sums), skillChoice(desk), desk.row(pdf("worksheets", worksheetsAsked()))),
      offer(desk, "marking", picture(icon(ICONS.pencil)), desk.row(desk.action(labels.marking, "check", () => board.send({ type: "marks-list" }), { tone: "green" }))),
      offer(desk, "letters", picture(icon(LETTER_ICON)), languageChoice(desk), desk.row(pdf("letters", { language: chosen.language }))),
      deck("cards"),
      deck("sweets"),
    ),
  ];
}

export function restoreButton(desk) {
  const { labels } = desk;
  const chooseFile = () => {
    const input = Object.assign(document.createElement("input"), { type: "file" });
    input.onchange = () => input.files.length && desk.post("restore", input.files[0]);
    input.click();
    desk.close();
  };
  return desk.action(labels.restore, "undo", () => desk.confirm(labels.restore, labels.restore_warning, labels.choose_file, chooseFile), { disabled: desk.working });
}

export function backupTab(desk) {
  const { board, labels, view } = desk;
  const chooseFiles = () => upload(board, { type: "files-load" }, ".json", { multiple: true });
  const backups = () =>
    desk.dialog(
      labels.backups,
      desk.note(labels.about_backup),
      desk.row(desk.fetchButton(labels.backup, { kind: "backup" }, { tone: "green" })),
      desk.note(labels.about_restore),
      desk.row(restoreButton(desk)),
    );
  return [
    h(
      ".mia-files",
      null,
      offer(desk, "backups", picture(icon("save")), desk.row(desk.action(labels.save_or_restore, "save", () => desk.open(backups), { tone: "green" }))),
      offer(desk, "handing", picture(icon("person")), desk.row(handingButton(desk))),
      offer(desk, "progress", picture(icon(ICONS.chart)), desk.row(desk.action(labels.choose_files, "open", chooseFiles))),
    ),
    loadedFiles(desk, view.files),
    desk.note(`${labels.folder} ${view.folder}`),
  ];
}

export function rescue(desk) {
  return h(".mia-roll-welcome", null, desk.panel(desk.labels.rescue, desk.note(desk.view.trouble), desk.row(restoreButton(desk))));
}
