// Written by `python -m tools.declarations` from the Python types. Do not edit.

export type CardView = {
  code: string;
  label: string;
  svg: string;
  square?: boolean;
};

export type OperationView = {
  code: string;
  label: string;
  svg: string;
  square?: boolean;
  options: OptionView[];
};

export type OptionView = {
  code: string;
  sign: "+" | "−";
  value: number;
  label: string;
  possible: boolean;
};

export type ActionEnvelope = {
  type: string;
  id: string;
};

export type DeviceSheet = {
  labels: Record<string, string>;
  grid: GridView;
  children: ProfileView[];
  pictures: PictureChoice[];
  has_room: boolean;
  asks_whose: boolean;
  message: string;
};

export type Download = {
  name: string;
  text: string;
};

export type Hello = {
  type: "hello";
  id: string;
  link?: Record<string, string>;
  languages: string[];
  stored?: Record<string, unknown>;
};

export type PictureChoice = {
  picture: string;
  label: string;
  svg: string;
  free: boolean;
};

export type ProfileAction = {
  do: "add" | "assign" | "choose" | "delete" | "download" | "edit" | "load" | "look" | "sync";
  child?: string;
  picture?: string;
  name?: string;
  data?: string;
  stored?: Record<string, unknown>;
  archive?: Record<string, unknown>;
};

export type ProfileView = {
  picture: string;
  label: string;
  svg: string;
  id: string;
  name: string;
};

export type ProfilesView = {
  me: ProfileView;
  label: string;
  on_device?: boolean;
  sheet?: DeviceSheet | ProgressSheet;
};

export type ProgressSheet = {
  labels: Record<string, string>;
  grid: GridView;
};

export type Reply = {
  ack?: unknown;
  profiles?: ProfilesView;
  store?: Record<string, StoredItem | null>;
  notice?: string;
  download?: Download;
  board: string;
  lang: string;
  view: Record<string, unknown>;
  can_leave: boolean;
  personal: boolean;
  tick_ms: number | null;
};

export type ReplyExtras = {
  ack?: unknown;
  profiles?: ProfilesView;
  store?: Record<string, StoredItem | null>;
  notice?: string;
  download?: Download;
};

export type StoredGame = {
  version: number;
  state: Record<string, unknown>;
  seen: string[];
};

export type StoredItem = {
  version: number;
  revision: number;
  value: unknown;
};

export type Tap = Record<never, never>;

export type Upload = {
  name: string;
  data: string;
};

export type HandCard = {
  code: string;
  label: string;
  svg: string;
  square?: boolean;
  picked: boolean;
};

export type PickTap = {
  card?: number;
  sign?: "+" | "-";
  wild?: number;
};

export type PickView = {
  hand: HandCard[];
  slots: PickedCard[];
  sign: "+" | "−" | null;
  needs_wild: boolean;
  ready: boolean;
};

export type PickedCard = {
  code: string;
  label: string;
  svg: string;
  square?: boolean;
  place: number;
};

export type PlayerView = {
  picture: string;
  label: string;
  svg: string;
  name: string;
  bot: string | null;
};

export type SavedPlayer = {
  name?: string;
  profile?: string;
  picture?: string;
  bot?: string;
  head_start?: number;
};

export type SeatChoice = {
  picture: string;
  label: string;
  svg: string;
  name: string;
  bot: string | null;
  head_start: number;
  typed: string | null;
  change: string;
};

export type SeatingTap = {
  do: "add-bot" | "add-child" | "change" | "remove";
  seat?: number;
  head_start?: number;
  bot?: string;
  name?: string;
  child?: string;
};

export type SeatingView = {
  labels: Record<string, string>;
  seats: SeatChoice[];
  children: WaitingChild[];
  bots: AvatarView[];
  can_add: boolean;
  can_remove: boolean;
};

export type WaitingChild = {
  picture: string;
  label: string;
  svg: string;
  name: string;
  bot: string | null;
  child: string;
};

export type LaidCardView = {
  code: string;
  label: string;
  svg: string;
  square?: boolean;
  cell: number[];
  corners: string[];
  closed: boolean[];
  bridge: boolean;
};

export type SolitaireTableView = {
  rows: number;
  columns: number;
  cards: LaidCardView[];
  gone: number[][];
};

export type SweetBox = {
  svg: string;
  held: number;
  missing: number;
  size: number;
  label: string;
};

export type SweetStack = {
  code: string;
  label: string;
  svg: string;
  square?: boolean;
  kind: number;
  count: number;
};

export type TradeSum = {
  svg: string;
  name: string;
  equation: string;
};

export type AvatarView = {
  picture: string;
  label: string;
  svg: string;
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

export type NeedView = {
  code: string;
  svg: string;
  partners: number[][];
  sentence: string;
};

export type NoPlayOption = {
  sum: boolean;
  question: string;
};

export type NoPlayView = {
  title: string;
  say: string;
  options: NoPlayOption[];
  needs: NeedView[];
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

export type LevelView = {
  name: string;
  label: string;
  svg: string;
};

export type FactStanding = {
  state: "fluent" | "learning" | "new" | "weak";
  fill: number;
  note?: string;
};

export type GridBlock = {
  name: "differences" | "sums";
  title: string;
  label: string;
  fluent: number;
  total: number;
  rows: GridCell[][];
};

export type GridCell = {
  state: "fluent" | "learning" | "new" | "weak";
  fill: number;
  note?: string;
  text: string;
};

export type GridLegendEntry = {
  state: "fluent" | "learning" | "new" | "weak";
  fill: number;
  label: string;
};

export type GridView = {
  blocks: GridBlock[];
  legend: GridLegendEntry[];
};

export type SavedCardQuestion = {
  kind: "all-pairs" | "mirror" | "pair";
  fact: string;
  hand: string[];
  card: string;
};

export type SavedNumberQuestion = {
  problem: string;
};
