// Written by `python -m tools.declarations` from the Python types. Do not edit.
import type * as shared from "../../static/views.js";

export type View = CheckView;

export type Saved = SavedCheck;

export type Action =
  | ({ type: "again" } & shared.Tap)
  | ({ type: "answer" } & CheckAnswer)
  | ({ type: "back" } & shared.Tap)
  | ({ type: "hint" } & shared.Tap)
  | ({ type: "next" } & shared.Tap)
  | ({ type: "uncover" } & shared.Tap);

export type CheckAnswer = {
  number: number;
};

export type CheckView = {
  say: string;
  equations?: string[];
  progress?: string;
  explanation?: shared.ExplanationView;
  question?: string;
  keys?: number[];
  wrong?: number[];
  hint?: shared.HintView;
  diagnosis?: shared.DiagnosisView;
  index: number;
  count: number;
  unaided: (boolean | null)[];
};

export type SavedCheck = {
  index: number;
  unaided: (boolean | null)[];
  wrong: number[];
  hinted: boolean;
  showing_hint: boolean;
};
