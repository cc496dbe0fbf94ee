// Written by `python -m tools.declarations` from the Python types. Do not edit.
import type * as shared from "../../static/views.js";

export type View = MarketPodiumView | MarketScoreView | MarketSetUpView | TradingView;

export type Saved = SavedMarket;

export type Action =
  | ({ type: "new" } & shared.Tap)
  | ({ type: "next" } & shared.Tap)
  | ({ type: "pass" } & AtStall)
  | ({ type: "pause" } & shared.Tap)
  | ({ type: "pick" } & PickSweet)
  | ({ type: "play" } & shared.Tap)
  | ({ type: "post" } & AtStall)
  | ({ type: "resume" } & shared.Tap)
  | ({ type: "review" } & shared.Tap)
  | ({ type: "ring" } & AtStall)
  | ({ type: "seat" } & shared.SeatingTap)
  | ({ type: "show" } & AtStall)
  | ({ type: "study" } & StudySum)
  | ({ type: "sweets" } & ChooseSweets)
  | ({ type: "take" } & OnOffer)
  | ({ type: "target" } & ChooseTarget)
  | ({ type: "withdraw" } & OnOffer);

export type SavedMarket = {
  set_up: SavedMarketSetUp;
  games: number;
  game: SavedTrading | null;
  studies: SavedMarketStudy[];
};

export type SavedMarketSetUp = {
  seats: shared.SavedPlayer[];
  may_be_usual?: boolean;
  face: string | null;
  target: number;
  sweets: ((number | string)[])[];
};

export type SavedMarketStudy = {
  reader: number | null;
  problem: string;
};

export type SavedTrading = {
  names: string[];
  values: ((number | string)[])[];
  target: number;
  moves: string;
  offers: ((number | string)[])[];
  posted: number;
  seed: string;
  apart: boolean;
  finished: boolean;
  holder: number | null;
  swaps_left: number;
  children: SavedTrader[];
};

export type AtStall = {
  seat: number;
};

export type ButtonPointer = {
  at: "bell" | "pass" | "post";
};

export type CardPointer = {
  at: "card";
  kind: number;
  place: number;
};

export type ChooseSweets = {
  name?: string;
  data?: string;
};

export type ChooseTarget = {
  target: number;
};

export type HeldSweets = {
  code: string;
  label: string;
  svg: string;
  square?: boolean;
  kind: number;
  count: number;
  picked: number[];
  offered: number;
  too_few: boolean;
};

export type LastTrade = {
  move: number;
  seats: number[];
  cards: number;
};

export type MarketPlace = {
  seat: number;
  place: number;
};

export type MarketPodium = {
  title: string;
  places: MarketPlace[];
};

export type MarketPodiumView = {
  round: string;
  target: number;
  goal: string;
  seat: number | null;
  shared: boolean;
  paused: boolean;
  over: boolean;
  stalls: Stall[];
  study?: shared.ExplanationView;
  screen: "podium";
  say: string;
  podium: MarketPodium;
};

export type MarketScoreView = {
  round: string;
  target: number;
  goal: string;
  seat: number | null;
  shared: boolean;
  paused: boolean;
  over: boolean;
  stalls: Stall[];
  study?: shared.ExplanationView;
  screen: "score";
  say: string;
  score: RoundScore;
};

export type MarketSetUpView = {
  screen: "set-up";
  title: string;
  say: string;
  seating: shared.SeatingView;
  sweets: ShelfSweet[];
  box: shared.SweetBox;
  target: number;
  targets: number[];
  can_load: boolean;
  own_sweets: boolean;
};

export type OfferPointer = {
  at: "offer";
  offer: number;
};

export type OfferView = {
  number: number;
  cards: number;
};

export type OnOffer = {
  seat: number;
  offer: number;
};

export type OwnStall = {
  hand: HeldSweets[];
  most_in_trade: number;
  box: shared.SweetBox;
  post: string | null;
  affordable: number[];
  pointer: ButtonPointer | CardPointer | OfferPointer | null;
  wanted?: WantedOffer;
  swap?: SwapView;
};

export type PassOn = {
  seat: number;
  label: string;
  due: boolean;
};

export type PickSweet = {
  seat: number;
  kind: number;
  place: number;
};

export type RoundScore = {
  round: number;
  seat: number;
  title: string;
  outlook: string;
  card: shared.CardView;
  gained: number;
  sum: shared.ExplanationView;
  distance: shared.ExplanationView | null;
  ready: boolean;
};

export type SavedTrader = {
  seat: number;
  kind: string | null;
  places: number[];
  wanted: number | null;
  guided: number;
  stuck: number[];
  away: number;
  stand_in: boolean;
  ready: boolean;
};

export type ShelfSweet = {
  code: string;
  label: string;
  svg: string;
  square?: boolean;
  used: boolean;
};

export type Stall = {
  seat: number;
  face: shared.PlayerView;
  score: number;
  points: string;
  offer: OfferView | null;
  label: string;
  stand_in: boolean;
};

export type StudySum = {
  topic?: "box" | "distance" | "gave" | "got" | "score" | null;
};

export type SwapView = {
  move: number;
  partner: number;
  gave: number;
  got: number;
  cards: number;
  sums: shared.TradeSum[];
};

export type TradingView = {
  round: string;
  target: number;
  goal: string;
  seat: number | null;
  shared: boolean;
  paused: boolean;
  over: boolean;
  stalls: Stall[];
  study?: shared.ExplanationView;
  pass?: PassOn;
  say: string;
  curtain?: string;
  me?: OwnStall;
  screen: "trading";
  trade: LastTrade | null;
};

export type WantedOffer = {
  seat: number;
  cards: number;
  label: string;
};
