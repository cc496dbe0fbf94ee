// Written by `python -m tools.declarations` from the Python types. Do not edit.
import type * as shared from "../../static/views.js";

export type View = PollView;

export type Saved = SavedPoll;

export type Action =
  | ({ type: "back" } & shared.Tap)
  | ({ type: "give" } & PollGive)
  | ({ type: "next" } & shared.Tap)
  | ({ type: "reveal" } & shared.Tap);

export type PollAnswer = {
  card: shared.CardView | null;
  right: boolean;
  count: number;
  remark: string;
  label: string;
  diagnosis?: shared.DiagnosisView;
};

export type PollCount = {
  done: number;
  total: number;
  text: string;
};

export type PollGive = {
  seat: number;
  number: number;
};

export type PollResult = {
  equation: string;
  right: number;
  answered: number;
  text: string;
};

export type PollView = {
  say: string;
  question?: shared.CardLine;
  answered?: PollCount;
  keys?: number;
  given?: shared.CardView;
  explanation?: shared.ExplanationView;
  spread?: PollAnswer[];
  diagnosis?: shared.DiagnosisView;
  was_right?: boolean;
  results?: PollResult[];
  index: number;
  title: string;
  seat: number | null;
};

export type SavedPoll = {
  index: number;
  uncovered: number;
  seats: SavedPollSeat[];
};

export type SavedPollSeat = {
  profile: string;
  given: (number | null)[];
};
