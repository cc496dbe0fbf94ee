// Written by `python -m tools.declarations` from the Python types. Do not edit.
import type * as shared from "../../static/views.js";

export type View = StepperView;

export type Saved = SavedStepper;

export type Action =
  | ({ type: "ask" } & shared.Tap)
  | ({ type: "back" } & shared.Tap)
  | ({ type: "claim" } & shared.Tap)
  | ({ type: "go" } & GoToStep)
  | ({ type: "more" } & shared.Tap)
  | ({ type: "new" } & NewGame)
  | ({ type: "next" } & shared.Tap)
  | ({ type: "open" } & shared.Upload)
  | ({ type: "original" } & shared.Tap)
  | ({ type: "pick" } & StepperPick)
  | ({ type: "reel" } & shared.Tap)
  | ({ type: "save" } & shared.Tap)
  | ({ type: "study" } & StepperStudy)
  | ({ type: "try" } & shared.Tap);

export type AnswerOperand = {
  wild: boolean;
  value: number;
};

export type AnswerTarget = {
  cell: number[];
  half: number;
};

export type MiaAnswer = {
  topic: string;
  label: string;
  sign: "+" | "−";
  cards: AnswerOperand[];
  result: number;
};

export type MiaStepClaim = {
  cards: shared.CardView[];
  sign: "+" | "−";
  result: number;
  seat: number;
  right: boolean;
};

export type MiaStepPile = {
  count: number;
  card: shared.CardView;
};

export type MiaStepPot = {
  count: number;
  cards: shared.OperationView[];
};

export type MiaStepSeat = {
  name: string;
  score: number;
  points: string;
  hand: string[];
  arrivals: Record<string, string>;
  aside: string[];
  may_claim: boolean;
  extra_time: boolean;
  winner: boolean;
  plays?: MiaAnswer[];
  no_play?: string;
};

export type MiaStepTable = {
  card: shared.OperationView | null;
  printed: shared.OperationView | null;
  claim: MiaStepClaim | null;
  cards: Record<string, shared.CardView>;
  seats: MiaStepSeat[];
  goal: number | null;
  deck: MiaStepPile;
  pile: MiaStepPile;
  pot: MiaStepPot;
  mirror: shared.OperationView | null;
  round: number;
  turned: boolean;
  over: boolean;
};

export type SolitaireAnswer = {
  topic: string;
  label: string;
  sum: boolean;
  targets: AnswerTarget[];
};

export type SolitaireStepTable = {
  table: shared.SolitaireTableView;
  hand: shared.CardView[];
  drawn: number;
  won: boolean;
  last: SolvedCard | null;
  plays?: SolitaireAnswer[];
  no_play?: StudyTopic;
};

export type SolvedCard = {
  cards: shared.CardView[];
  sign: "+" | "−";
  result: number;
  cell: number[];
};

export type StudyTopic = {
  topic: string;
  label: string;
};

export type SweetsStepSeat = {
  name: string;
  score: number;
  points: string;
  hand?: shared.SweetStack[];
  label?: string;
  box?: shared.SweetBox;
  topic?: string;
  got?: number;
  cards?: number;
  sums?: shared.TradeSum[];
  scored?: string;
};

export type SweetsStepTable = {
  seats: SweetsStepSeat[];
  target: number;
  sweets: shared.CardView[];
  asked: boolean;
  trading: boolean;
};

export type GoToStep = {
  step: number;
};

export type NewGame = {
  mode?: string;
  players?: string[];
  focus?: string | null;
  seed?: string | null;
};

export type NewGameChosen = {
  mode: string;
  players: string[];
  focus: string | null;
};

export type NewGameFocus = {
  value: string | null;
  label: string;
};

export type NewGameForm = {
  modes: NewGameMode[];
  focuses: NewGameFocus[];
  names: string[];
  chosen: NewGameChosen;
};

export type NewGameMode = {
  value: string;
  label: string;
  goal: string;
  most: number;
};

export type OpenOnStep = {
  asked: boolean;
  topic: string | null;
  choosing: boolean;
  seat: number | null;
  pick: shared.PickTap[];
};

export type Reel = {
  objects: string[];
  steps: string;
};

export type SavedFork = {
  record: Record<string, unknown>;
  step: number;
};

export type SavedStepper = {
  record: Record<string, unknown> | false;
  original: SavedFork | false | null;
  seed: number | null;
  step: number;
  passed_in: string | null;
  chosen: NewGameChosen | null;
  deals: number;
  open: OpenOnStep | null;
};

export type StepStudy = {
  topic: string;
  title: string;
  pages: (["diagnosis", shared.DiagnosisView] | ["explanation", shared.ExplanationView] | ["no_play", shared.NoPlayView])[];
  cards: (shared.CardView | shared.OperationView)[];
};

export type StepView = {
  step: number;
  progress: string;
  say: string;
  table: MiaStepTable | SolitaireStepTable | SweetsStepTable;
  over: boolean;
  asked: boolean;
  can_ask: boolean;
  can_explain: boolean;
  can_try: boolean;
  trying: TriedPick | null;
};

export type StepperPick = {
  card?: number;
  sign?: "+" | "-";
  wild?: number;
  seat: number;
};

export type StepperStudy = {
  topic?: string | null;
};

export type StepperView = {
  step: number;
  progress: string;
  say: string;
  table: MiaStepTable | SolitaireStepTable | SweetsStepTable;
  over: boolean;
  asked: boolean;
  can_ask: boolean;
  can_explain: boolean;
  can_try: boolean;
  trying: TriedPick | null;
  ahead?: StepView;
  behind?: StepView;
  study?: StepStudy;
  reel?: Reel;
  game: "mia" | "solitaire" | "sweets";
  heading: string;
  seed: string | null;
  last: number;
  marks: string;
  reel_name: string | null;
  forked: boolean;
  deal: number;
  form: NewGameForm;
};

export type TriedPick = {
  seat: number;
  pick: shared.PickView;
};
