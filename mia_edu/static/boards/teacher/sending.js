// The sheet that sends children to an activity. Its fields come with the view.
import { button, choices } from "../../kit/controls.js";
import { h } from "../../kit/dom.js";
import { createWhen } from "./when.js";

const MOST_BUTTONS = 4;
// What the teacher chose last time, for each activity.
const remembered = {};

// `pupils` is a list of ids, or null for everyone.
export function openSending(desk, name, pupils) {
  const form = () => desk.view.forms.find((each) => each.name === name);
  const settings = { ...Object.fromEntries(form().fields.map((field) => [field.name, field.value])), ...remembered[name] };

  const when = createWhen(desk, form, settings);

  function send(typed = {}) {
    remembered[name] = settings;
    if (when.isPlanned()) return when.set({ form: name, pupils, settings: { ...settings, ...typed } });
    desk.finish({ type: "live-send", form: name, pupils, settings: { ...settings, ...typed } });
    if (form().projected) desk.showProjector();
  }

  function control({ name: key, label, options }) {
    const choose = (value) => {
      settings[key] = value;
      desk.board.redraw();
    };
    if (!options.length) return desk.field(label, desk.input(key));
    if (options.length <= MOST_BUTTONS || key === "table") {
      return h(".mia-desk-field.mia-desk-options", null, h("span", null, label), choices(label, options, settings[key], choose));
    }
    const value = String(options.findIndex((option) => option.value === settings[key]));
    const onchange = ({ target }) => choose(options[target.value].value);
    return desk.field(label, h("select.mia-input", { value, onchange }, options.map((option, index) => h("option", { value: String(index) }, option.label))));
  }

  function draw() {
    const { labels } = desk;
    const [verb, toAll] = when.isPlanned() ? [labels.set_work, labels.set_work] : [labels.send, labels.send_all];
    const who = pupils ? `${verb} (${pupils.length})` : toAll;
    const fields = form().fields.filter((field) => !(when.isPlanned() && form().table_fields.includes(field.name)));
    return desk.wideDialog(
      form().title,
      h(".mia-desk-about", null, h("span.mia-desk-art", { "aria-hidden": true, html: form().svg }), desk.note(form().about)),
      desk.form(
        send,
        h(".mia-desk-settings", null, fields.map(control)),
        h(".mia-desk-go", null, when.draw(), button({ label: who, icon: "next", text: true, tone: "green", type: "submit" })),
      ),
    );
  }

  if (form().about) desk.open(draw);
  else send();
}
