// Written by `python -m tools.declarations` from the Python types. Do not edit.
import type * as shared from "../../static/views.js";

export type View = MenuView | TableView;

export type Saved = SavedModel;

export type Action =
  | ({ type: "back" } & shared.Tap)
  | ({ type: "choose" } & ChooseKind)
  | ({ type: "cover" } & SetCover)
  | ({ type: "forward" } & shared.Tap)
  | ({ type: "item" } & GoToItem)
  | ({ type: "move" } & MovePiece)
  | ({ type: "step" } & GoToStep)
  | ({ type: "undo" } & shared.Tap)
  | ({ type: "veil" } & SetVeil);

export type ChooseKind = {
  kind: "bars" | "beads" | "blocks" | "bond" | "frames" | "line" | "open-line" | "square" | null;
  show?: string;
};

export type GoToItem = {
  index: number;
};

export type GoToStep = {
  step: number;
};

export type KindView = {
  kind: "bars" | "beads" | "blocks" | "bond" | "frames" | "line" | "open-line" | "square";
  title: string;
  svg: string;
};

export type MenuView = {
  screen: "menu";
  kinds: KindView[];
  show: string;
  say: string;
};

export type MovePiece = {
  move: [string, string];
};

export type SavedModel = {
  kind: "bars" | "beads" | "blocks" | "bond" | "frames" | "line" | "open-line" | "square" | null;
  show: string[];
  index: number;
  step: number;
  moves: [string, string][];
  veil: "flashed" | "hidden" | "open";
  covered: boolean;
};

export type SetCover = {
  covered: boolean;
};

export type SetVeil = {
  veil: "flashed" | "hidden" | "open";
};

export type TableView = {
  screen: "table";
  bench: shared.WorkbenchView;
  veil: "flashed" | "hidden" | "open";
  covered: boolean;
  index: number;
  count: number;
  has_menu: boolean;
  forward: "flash" | "next" | "step" | "uncover" | "unveil" | null;
  can_go_back: boolean;
  say: string;
};
