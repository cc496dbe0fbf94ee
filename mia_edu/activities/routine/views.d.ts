// Written by `python -m tools.declarations` from the Python types. Do not edit.
import type * as shared from "../../static/views.js";

export type View = RoutineView;

export type Saved = SavedRoutine;

export type Action =
  | ({ type: "back" } & shared.Tap)
  | ({ type: "choose" } & RoutineChoice)
  | ({ type: "deal" } & shared.Tap)
  | ({ type: "menu" } & shared.Tap)
  | ({ type: "name" } & RoutineNaming)
  | ({ type: "next" } & shared.Tap)
  | ({ type: "turn" } & RoutineTurn)
  | ({ type: "uncover" } & shared.Tap);

export type RoutineChoice = {
  name: string;
};

export type RoutineNaming = {
  way: number;
  name: string;
};

export type RoutineOption = {
  name: string;
  title: string;
  detail: string;
  svg?: string;
};

export type RoutineReason = {
  svg: string;
  sentences: string[];
};

export type RoutineStage = {
  title: string;
  svg: string;
  skills: RoutineOption[];
};

export type RoutineTable = {
  say: string;
  lines: shared.CardLine[];
  prompt?: string;
  reason?: RoutineReason;
  ways?: RoutineWay[];
  latest?: number;
  story?: string;
  is_true?: boolean;
  index: number;
  count: number;
  step: number;
  progress: string;
  can_next: boolean;
  can_back: boolean;
  can_deal: boolean;
};

export type RoutineTurn = {
  way: number;
};

export type RoutineView = {
  screen: string;
  title: string;
  say: string;
  can_choose: boolean;
  kinds?: RoutineOption[];
  stages?: RoutineStage[];
  table?: RoutineTable;
};

export type RoutineWay = {
  title: string;
  name: string;
  reason: RoutineReason | null;
};

export type SavedRoutine = {
  kind: string | null;
  skill: string | null;
  dealt: number;
  seed: number;
  problems: string[];
  index: number;
  step: number;
  order: number[];
  names: string[];
};
