// Written by `python -m tools.declarations` from the Python types. Do not edit.

export type View = Record<string, unknown>;

export type Saved = SavedT | null;

export type Action =
  | ({ type: "again" } & Record<string, unknown>)
  | ({ type: "answer" } & Record<string, unknown>)
  | ({ type: "hint" } & Record<string, unknown>)
  | ({ type: "next" } & Record<string, unknown>);
