// Written by `python -m tools.declarations` from the Python types. Do not edit.

export type View = Record<string, unknown>;

export type Saved = Record<string, unknown> | null;

export type Action =
  | ({ type: "ask" } & Record<string, unknown>)
  | ({ type: "back" } & Record<string, unknown>)
  | ({ type: "claim" } & Record<string, unknown>)
  | ({ type: "go" } & Record<string, unknown>)
  | ({ type: "more" } & Record<string, unknown>)
  | ({ type: "new" } & Record<string, unknown>)
  | ({ type: "next" } & Record<string, unknown>)
  | ({ type: "open" } & Record<string, unknown>)
  | ({ type: "original" } & Record<string, unknown>)
  | ({ type: "pick" } & Record<string, unknown>)
  | ({ type: "save" } & Record<string, unknown>)
  | ({ type: "study" } & Record<string, unknown>)
  | ({ type: "try" } & Record<string, unknown>);
