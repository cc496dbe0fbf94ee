// Written by `python -m tools.declarations` from the Python types. Do not edit.
import type * as shared from "../../static/views.js";

export type View = Record<string, unknown>;

export type Saved = Record<string, unknown>;

export type Action =
  | ({ type: "new" } & Record<string, unknown>)
  | ({ type: "next" } & Record<string, unknown>)
  | ({ type: "pass" } & Record<string, unknown>)
  | ({ type: "pause" } & Record<string, unknown>)
  | ({ type: "pick" } & Record<string, unknown>)
  | ({ type: "play" } & Record<string, unknown>)
  | ({ type: "post" } & Record<string, unknown>)
  | ({ type: "resume" } & Record<string, unknown>)
  | ({ type: "review" } & Record<string, unknown>)
  | ({ type: "ring" } & Record<string, unknown>)
  | ({ type: "seat" } & shared.SeatingTap)
  | ({ type: "show" } & Record<string, unknown>)
  | ({ type: "study" } & Record<string, unknown>)
  | ({ type: "sweets" } & Record<string, unknown>)
  | ({ type: "take" } & Record<string, unknown>)
  | ({ type: "target" } & Record<string, unknown>)
  | ({ type: "withdraw" } & Record<string, unknown>);
