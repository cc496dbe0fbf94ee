// The contract between shell.js and a board, whose module exports
//   mount(board: Board<View, Action>): Screen<View>
// with the View and Action of the views.d.ts beside it.

/** What `h` returns. */
export type Described = { tag: string };

/** Lists are flattened, and false, null, undefined and "" draw nothing. */
export type Child = Described | string | number | false | null | undefined | readonly Child[];

/** What the shell gives a board. */
export interface Board<View, Action> {
  readonly root: HTMLElement;
  /** The `labels` of the kit's catalogue and of the board's own, in `lang`. */
  readonly labels: Readonly<Record<string, string>>;
  readonly lang: string;
  /** Whether it is on a phone, either way up. It is drawn again when that changes. */
  readonly small: boolean;
  /** Whether it is on a lesson's screen, where the class needs none of the teacher's tools. */
  readonly presented: boolean;
  /** Whether this child hears everything, even on a muted tablet. The shell reads each `say`. */
  readonly readsAloud: boolean;
  /**
   * `foreseen` is the view that the action is sure to give, to be drawn without waiting.
   * With it, or with null, the same action may be sent again before it is answered.
   */
  send(action: Action, foreseen?: View | null): void;
  /** Asks for what may be wanted later. It is nobody's tap, so a notice stays up. */
  prefetch(action: Action): void;
  redraw(): void;
  /** Shows a notice, or with null takes it away. */
  notify(text: string | null): void;
  speak(text: string): void;
  speakButton(text: string, props?: Record<string, unknown>): Child;
  leaveButton(): Child;
  toggleFullScreen(): void;
  /** The buttons that boards share, for the end of the top bar. On a phone they fold, with `own`. */
  tools(options?: { sound?: boolean; own?: (Record<string, unknown> | false)[] }): Child;
}

/** What a board gives the shell. `old` is undefined for the first view. */
export interface Screen<View> {
  draw(view: View): Child;
  /** Called with a new view while the old one is still on screen. */
  before?(view: View, old: View | undefined): void;
  /** Called once it is drawn: for sounds, timers and celebrations. */
  after?(view: View, old: View | undefined): void;
  /** Returns true if it used the key. */
  key?(
    event: Pick<KeyboardEvent, "key" | "shiftKey" | "repeat"> & { target: Element },
  ): boolean | undefined;
  /** Names what is being worked on, if the reply's moment does not. The pen keeps lines for each. */
  problem?(view: View): unknown;
  /** Called when a presentation has gone on to another screen. */
  pause?(): void;
  destroy?(): void;
}
