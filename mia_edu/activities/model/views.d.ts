// Written by `python -m tools.declarations` from the Python types. Do not edit.

export type View = ListView;

export type Saved = null;

export type Action = never;

export type ListView = {
  say: string;
};
