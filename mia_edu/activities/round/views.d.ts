// Written by `python -m tools.declarations` from the Python types. Do not edit.

export type View = Record<string, unknown>;

export type Saved = Record<string, unknown>;

export type Action =
  | ({ type: "claim" } & Record<string, unknown>)
  | ({ type: "next" } & Record<string, unknown>)
  | ({ type: "pick" } & Record<string, unknown>)
  | ({ type: "reveal" } & Record<string, unknown>)
  | ({ type: "seats" } & Record<string, unknown>)
  | ({ type: "study" } & Record<string, unknown>);
