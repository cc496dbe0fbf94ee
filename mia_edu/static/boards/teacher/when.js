// The foot of a sending sheet: now, as work for some day, or as homework.
/** @import { FormView, LiveTabView } from "../../views.d.ts" */
/** @typedef {import("./desk_types.d.ts").Desk<LiveTabView>} Desk */
/** @typedef {{ target: HTMLInputElement }} Changed */
import { h } from "../../kit/dom.js";
import { workSheet } from "./plan.js";

/**
 * @param {Desk} desk
 * @param {() => FormView} form
 * @param {Record<string, FormView["fields"][0]["value"]>} settings
 */
export function createWhen(desk, form, settings) {
  const { board, labels } = desk;
  const { today } = desk.view.plan;
  const tomorrow = new Date(Date.parse(today) + 24 * 3600 * 1000).toISOString().slice(0, 10);
  const chosen = { when: "now", day: tomorrow, site: desk.view.plan.site, lesson: "" };
  const hasSkills = form().fields.some(({ name }) => name === "skill");

  /** @param {"day" | "site"} name */
  const typed = (name) => ({
    value: chosen[name],
    required: true,
    oninput: (/** @type {Changed} */ { target }) => {
      chosen[name] = target.value;
    },
  });

  /** @param {Changed} event */
  function chooseWhen({ target }) {
    chosen.when = target.value;
    if (hasSkills && !desk.view.plan.lessons.length) board.send({ type: "plan-lessons" });
    board.redraw();
  }

  function lessons() {
    const all = desk.view.plan.lessons;
    /** @param {Changed} event */
    const onchange = ({ target }) => {
      chosen.lesson = target.value;
      settings.skill = target.value ? all[Number(target.value)].skill : null;
      board.redraw();
    };
    const stands = chosen.lesson && all[Number(chosen.lesson)].skill === settings.skill;
    return desk.field(
      labels.work_lesson,
      h(
        "select.mia-input",
        { value: stands ? chosen.lesson : "", onchange },
        h("option", { value: "" }, "—"),
        all.map(({ title }, index) => h("option", { value: String(index) }, title)),
      ),
    );
  }

  const isPlanned = () => chosen.when !== "now";

  function draw() {
    if (form().projected) return null;
    const times = ["now", "today", "day", ...(form().at_home ? ["home"] : [])];
    const options = times.map((value) => h("option", { value }, labels[`when_${value}`]));
    const day = { key: "day", type: "date", min: today, ...typed("day") };
    const site = { key: "site", inputmode: "url", autocapitalize: "off", ...typed("site") };
    return [
      desk.field(
        labels.when,
        h("select.mia-input", { value: chosen.when, onchange: chooseWhen }, options),
      ),
      chosen.when === "day" && desk.field(labels.work_day, h("input.mia-input", day)),
      chosen.when === "home" && desk.field(labels.work_site, h("input.mia-input", site)),
      isPlanned() && hasSkills && lessons(),
      chosen.when === "home" && desk.note(labels.about_site),
    ];
  }

  /** @param {Record<string, unknown>} work */
  function set(work) {
    const { when, day, site } = chosen;
    const action = { type: "plan-set", ...work };
    // Homework leads on to its slips.
    if (when === "home") desk.finish({ ...action, site }, () => workSheet(desk));
    else desk.finish(when === "day" ? { ...action, day } : action);
  }

  return { isPlanned, draw, set };
}
