// Written by `python -m tools.declarations` from the Python types. Do not edit.
import type * as shared from "../../static/views.js";

export type View = CheckView;

export type Saved = null;

export type Action =
  | ({ type: "again" } & shared.Tap)
  | ({ type: "answer" } & CheckAnswer)
  | ({ type: "hint" } & shared.Tap)
  | ({ type: "next" } & shared.Tap);

export type CheckAnswer = {
  number: number;
};

export type CheckView = {
  say: string;
  equations?: string[];
  progress?: string;
  explanation?: ExplanationView;
  question?: string;
  keys?: number[];
  wrong?: number[];
  hint?: HintView;
  diagnosis?: DiagnosisView;
  index: number;
  count: number;
  unaided: boolean[];
};

export type DiagnosisSide = {
  label: string;
  sum: string;
};

export type DiagnosisView = {
  slip: string | null;
  sides: DiagnosisSide[];
  sentences: string[];
  svg: string;
};

export type ExplanationView = {
  question: string;
  equation: string;
  result: number;
  strategies: StrategyView[];
  family: string[];
};

export type HintView = {
  question: string;
  sentence: string;
  svg: string;
};

export type StrategyView = {
  name: string;
  title: string;
  steps: string[];
  svg: string;
};
