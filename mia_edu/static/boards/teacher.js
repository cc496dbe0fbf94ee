// The teacher's page: a rail of tabs beside one class.
import { button } from "../kit/controls.js";
import { h } from "../kit/dom.js";
import { icon } from "../kit/icons.js";
import { classCode, QR_ICON } from "../parts/joining.js";
import { createDesk, ICONS } from "./teacher/desk.js";
import { watchDrops } from "./teacher/dropping.js";
import { backupTab, printTab, rescue } from "./teacher/files.js";
import { joiningSheet } from "./teacher/joining.js";
import { createLive } from "./teacher/live.js";
import { workBanner } from "./teacher/loading.js";
import { createMarking } from "./teacher/marking.js";
import { createPreview } from "./teacher/preview.js";
import { createPupils, listSheet, welcome } from "./teacher/pupils.js";
import { reportsTab } from "./teacher/reports.js";

const TABS = { live: "eye", pupils: "person", reports: ICONS.chart, print: ICONS.print, data: "save" };

export function mount(board) {
  const desk = createDesk(board);
  const preview = createPreview(desk);
  const marking = createMarking(desk);
  const tabs = {
    live: createLive(desk),
    pupils: createPupils(desk),
    reports: () => reportsTab(desk),
    print: () => printTab(desk),
    data: () => backupTab(desk),
    welcome: () => welcome(desk),
    rescue: () => rescue(desk),
  };

  function rail(view) {
    const { labels } = board;
    const tab = ([name, picture]) =>
      h(
        "button.mia-desk-tab",
        { type: "button", "aria-current": name === view.tab ? "page" : null, onclick: () => board.send({ type: "go", tab: name }) },
        icon(picture),
        labels[name],
      );
    const link = (href, picture, text, props) => h("a.mia-desk-tab.is-link", { href, ...props }, icon(picture), text);
    return h(
      "nav.mia-desk-rail",
      { "aria-label": labels.sections },
      h("p.mia-desk-brand", null, "¡Mía!"),
      view.class && Object.entries(TABS).map(tab),
      h(".mia-spacer"),
      link(`${desk.root}?lang=${board.lang}`, "home", labels.lessons),
      view.languages.map(({ code, name }) => link(`?lang=${code}`, "speak", name, { lang: code })),
    );
  }

  function header(view) {
    const { labels } = board;
    const onchange = ({ target }) => {
      if (target.value) return board.send({ type: "go", class: target.value });
      target.value = view.class.id;
      desk.open(() => listSheet(desk));
    };
    return h(
      "header.mia-desk-head",
      null,
      h(
        "select.mia-desk-class",
        { "aria-label": labels.class, value: view.class.id, onchange },
        view.classes.map(({ id, name }) => h("option", { key: id, value: id }, name)),
        h("option", { value: "" }, `+ ${labels.new_class}`),
      ),
      desk.action(`${labels.code} ${classCode(view.joining)}`, QR_ICON, () => desk.open(() => joiningSheet(desk))),
      h(".mia-spacer"),
      desk.action(labels.projector, ICONS.screen, () => desk.showProjector(true)),
      button({
        label: view.paused ? labels.resume : labels.pause,
        icon: view.paused ? "play" : "pause",
        text: true,
        tone: view.paused ? "green" : "gold",
        onclick: () => board.send({ type: "live-pause", paused: !view.paused }),
      }),
    );
  }

  function banners(view) {
    const dismiss = desk.action(board.labels.noted, "check", () => board.send({ type: "live-noted" }));
    return [
      view.trouble && h(".mia-desk-banner.is-trouble", { role: "alert" }, h("p", null, view.trouble), dismiss),
      view.paused && h(".mia-desk-banner", { role: "status" }, icon("pause"), h("p", null, board.labels.paused)),
    ];
  }

  return {
    before(view) {
      desk.update(view);
      marking.update(view.marking);
    },
    destroy: watchDrops(desk),
    draw: (view) => [
      rail(view),
      h(".mia-desk-page", null, view.class && [header(view), banners(view)], h(".mia-desk-body", { key: view.tab }, tabs[view.tab]())),
      view.preview ? preview(view.preview) : view.marking ? marking.draw(view.marking) : desk.sheet(),
      workBanner(view.working),
    ],
  };
}
