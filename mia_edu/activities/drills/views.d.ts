// Written by `python -m tools.declarations` from the Python types. Do not edit.

export type View = Record<string, unknown>;

export type Saved = Record<string, unknown>;

export type Action =
  | ({ type: "answer" } & Record<string, unknown>)
  | ({ type: "check" } & Record<string, unknown>)
  | ({ type: "climb" } & Record<string, unknown>)
  | ({ type: "explain" } & Record<string, unknown>)
  | ({ type: "hint" } & Record<string, unknown>)
  | ({ type: "level" } & Record<string, unknown>)
  | ({ type: "menu" } & Record<string, unknown>)
  | ({ type: "next" } & Record<string, unknown>)
  | ({ type: "pick" } & Record<string, unknown>)
  | ({ type: "signs" } & Record<string, unknown>)
  | ({ type: "start" } & Record<string, unknown>);
