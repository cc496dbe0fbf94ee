// Written by `python -m tools.declarations` from the Python types. Do not edit.

export type View = Record<string, unknown>;

export type Saved = Record<string, unknown> | null;

export type Action =
  | ({ type: "fact" } & Record<string, unknown>)
  | ({ type: "hand" } & Record<string, unknown>)
  | ({ type: "pairs" } & Record<string, unknown>)
  | ({ type: "tab" } & Record<string, unknown>);
