import { createReview } from "./board/review.js";
import { createSetUp } from "./board/set_up.js";
import { createTable } from "./board/table.js";

export function mount(board) {
  const screens = { "set-up": createSetUp(board), table: createTable(board), review: createReview(board) };
  let showing;
  const onSameScreen = (view, old) => (old?.screen === view.screen ? old : undefined);
  return {
    before(view, old) {
      if (showing !== screens[view.screen]) showing?.leave?.();
      showing = screens[view.screen];
      showing.before?.(view, onSameScreen(view, old));
    },
    draw: (view) => showing.draw(view),
    after: (view, old) => showing.after?.(view, old),
    problem: (view) => [view.screen, view.round],
    key: (event) => showing.key?.(event),
    destroy: () => showing?.leave?.(),
  };
}
