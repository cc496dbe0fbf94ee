// The sheet that sets the needs of some children.
/** @import { FieldView, NeedsView, PupilLine, ReportsTabView } from "../../views.d.ts" */
/** @typedef {import("./desk_types.d.ts").Desk<ReportsTabView>} Desk */
import { h } from "../../kit/dom.js";

const SLIDERS_ICON = "M4 7h16M4 17h16M9 4v6M15 14v6";

/**
 * @template Value
 * @param {{ value: Value, label: string }[]} options
 * @param {Value} chosen
 * @param {(value: Value) => void} choose
 */
function select(options, chosen, choose) {
  /** @param {{ target: HTMLSelectElement }} event */
  const onchange = ({ target }) => choose(options[Number(target.value)].value);
  return h(
    "select.mia-input",
    { value: String(options.findIndex(({ value }) => value === chosen)), onchange },
    options.map(({ label }, index) => h("option", { value: String(index) }, label)),
  );
}

/**
 * @param {Desk} desk
 * @param {PupilLine[]} everyone
 * @param {boolean} wholeClass whether she may narrow it to one of her named groups
 */
function openSheet(desk, everyone, wholeClass) {
  const { board, labels } = desk;
  const fields = desk.view.needs;
  const named = [...new Set(everyone.flatMap((pupil) => pupil.groups))].sort();
  let only = "";
  /** @type {Record<string, FieldView["value"]>} */
  const changes = {};
  const chosen = () => everyone.filter(({ groups }) => !only || groups.includes(only));

  /** @param {FieldView} field */
  function control({ name, label, options }) {
    const values = new Set(
      chosen().map(({ needs }) => needs[/** @type {keyof NeedsView} */ (name)]),
    );
    const [shared] = values.size === 1 ? values : [null];
    const offered =
      shared === null ? [{ value: null, label: labels.as_they_are }, ...options] : options;
    return desk.field(
      label,
      select(offered, changes[name] ?? shared, (value) => {
        changes[name] = value;
        board.redraw();
      }),
    );
  }

  function who() {
    if (!wholeClass) return h("p", null, everyone.map(({ name }) => name).join(", "));
    const options = ["", ...named].map((value) => ({ value, label: value || labels.whole_class }));
    return desk.field(
      labels.for_whom,
      select(options, only, (value) => {
        only = value;
        board.redraw();
      }),
    );
  }

  const save = () =>
    desk.finish({ type: "reports-adjust", pupils: chosen().map(({ id }) => id), needs: changes });
  const [lowest, highest, time, written, ...others] = fields;
  desk.open(() =>
    desk.dialog(
      labels.adjust,
      desk.form(
        save,
        who(),
        desk.row(control(lowest), control(highest)),
        desk.row(control(time), control(written)),
        desk.row(others.map(control)),
        desk.note(labels.about_adjust),
        desk.row(desk.action(labels.save, "check", null, { tone: "green", type: "submit" })),
      ),
    ),
  );
}

/**
 * @param {Desk} desk
 * @param {PupilLine[]} pupils
 * @param {boolean} wholeClass
 * @param {object} [props]
 */
export function adjustButton(desk, pupils, wholeClass, props) {
  const open = () => openSheet(desk, pupils, wholeClass);
  return desk.action(desk.labels.adjust, SLIDERS_ICON, open, props);
}
