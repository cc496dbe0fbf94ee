// Written by `python -m tools.declarations` from the Python types. Do not edit.
import type * as shared from "../../static/views.js";

export type View = RoundView;

export type Saved = SavedRound;

export type Action =
  | ({ type: "claim" } & RoundSeatTap)
  | ({ type: "next" } & shared.Tap)
  | ({ type: "pick" } & RoundPick)
  | ({ type: "reveal" } & shared.Tap)
  | ({ type: "study" } & RoundStudy);

export type GivenPlay = {
  play: string;
  cards: shared.CardView[];
  sign: "+" | "−";
  equation: string;
  count: number;
  label: string;
  mine: boolean;
};

export type RoundPick = {
  seat: number;
  card?: number;
  sign?: "+" | "-";
  wild?: number;
};

export type RoundProgress = {
  done: number;
  total: number;
  text: string;
};

export type RoundSeatTap = {
  seat: number;
};

export type RoundStudy = {
  play?: string | null;
};

export type RoundVerdict = {
  explanation?: shared.ExplanationView;
  diagnosis?: shared.DiagnosisView;
};

export type RoundView = {
  say: string;
  answers?: GivenPlay[][];
  mistakes?: GivenPlay[];
  seat?: number;
  pick?: shared.PickView;
  found?: string[];
  prompt?: string | null;
  verdict?: RoundVerdict;
  progress?: RoundProgress;
  study?: RoundVerdict;
  number: number;
  title: string;
  card: shared.OperationView;
  options: shared.OptionView[];
  leads: boolean;
};

export type SavedRound = {
  seed: number;
  number: number;
  shown: boolean;
  seats: ((string | string[] | null)[])[];
  picks: shared.PickTap[][];
  studied: string | null;
};
