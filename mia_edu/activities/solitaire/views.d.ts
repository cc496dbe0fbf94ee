// Written by `python -m tools.declarations` from the Python types. Do not edit.

export type View = Record<string, unknown>;

export type Saved = Record<string, unknown>;

export type Action =
  | ({ type: "aim" } & Record<string, unknown>)
  | ({ type: "check" } & Record<string, unknown>)
  | ({ type: "choose" } & Record<string, unknown>)
  | ({ type: "clear" } & Record<string, unknown>)
  | ({ type: "deal" } & Record<string, unknown>)
  | ({ type: "hint" } & Record<string, unknown>)
  | ({ type: "menu" } & Record<string, unknown>)
  | ({ type: "pick" } & Record<string, unknown>)
  | ({ type: "redo" } & Record<string, unknown>)
  | ({ type: "restart" } & Record<string, unknown>)
  | ({ type: "rewind" } & Record<string, unknown>)
  | ({ type: "tutorial" } & Record<string, unknown>)
  | ({ type: "undo" } & Record<string, unknown>)
  | ({ type: "watch" } & Record<string, unknown>);
