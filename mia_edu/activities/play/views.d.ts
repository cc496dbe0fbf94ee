// Written by `python -m tools.declarations` from the Python types. Do not edit.
import type * as shared from "../../static/views.js";

export type View = Record<string, unknown>;

export type Saved = Record<string, unknown>;

export type Action =
  | ({ type: "choose" } & Record<string, unknown>)
  | ({ type: "deck" } & Record<string, unknown>)
  | ({ type: "next" } & Record<string, unknown>)
  | ({ type: "pass" } & Record<string, unknown>)
  | ({ type: "pause" } & Record<string, unknown>)
  | ({ type: "resume" } & Record<string, unknown>)
  | ({ type: "seat" } & shared.SeatingTap)
  | ({ type: "set-up" } & Record<string, unknown>)
  | ({ type: "shout" } & Record<string, unknown>)
  | ({ type: "start" } & Record<string, unknown>)
  | ({ type: "stepper" } & Record<string, unknown>)
  | ({ type: "study" } & Record<string, unknown>)
  | ({ type: "tap" } & Record<string, unknown>)
  | ({ type: "template" } & Record<string, unknown>);
