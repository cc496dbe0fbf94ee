// Written by `python -m tools.declarations` from the Python types. Do not edit.

export type GroupMember = {
  id: string;
  name: string;
  picture: string;
  struggling: boolean;
};

export type Growth = {
  started: number;
  fluent: number;
  secure: number;
  climbed: number | null;
};

export type NamedItem = {
  id: string;
  name: string;
};

export type NeedsView = {
  lowest: string;
  highest: string;
  extra_seconds: number;
  written: string;
  language: string;
  read_aloud: boolean;
  numbers: string;
  fewer: boolean;
  no_races: boolean;
};

export type NextStep = {
  skill: string | null;
  examples: string[];
  level: string;
  signs: string;
  struggling: boolean;
  title: string;
  why: string;
  advice: string;
  pupils: GroupMember[];
  facts: WeakFact[];
};

export type Place = {
  skill: string;
  title: string;
  rung: number;
};

export type PupilLine = {
  answers: number;
  found: number;
  helped: number;
  wrong: number;
  missed: number;
  right: number | null;
  id: string;
  name: string;
  picture: string;
  group: string;
  groups: string[];
  fluent: number;
  of: number;
  weak: string[];
  last: string | null;
  slip: string | null;
  next: string;
  sureness: "fair" | "high" | "low" | null;
  secure: number;
  began: Place | null;
  place: Place | null;
  climbed: number | null;
  needs: NeedsView;
  remarks: Remark[];
};

export type Remark = {
  kind: "dots" | "lost" | "more_time" | "one_sign" | "range" | "set" | "slow_hands" | "written";
  text: string;
};

export type Report = {
  totals: Tally;
  counted: string;
  growth: Growth;
  pupils: PupilLine[];
  weeks: WeekLine[];
  slips: SlipLine[];
  next: NextStep[];
  weak: WeakFact[];
  name: string;
  grid: GridView;
  stages: StageLines[];
};

export type SkillLine = {
  skill: string;
  title: string;
  examples: string[];
  states: Partial<Record<"learning" | "new" | "secure" | "weak", number>>;
  note: string;
  state: "learning" | "new" | "secure" | "weak" | null;
  sureness: "fair" | "high" | "low" | null;
};

export type SlipLine = {
  slip: string;
  label: string;
  advice: string;
  count: number;
  pupils: string[];
  asked: string | null;
  given: string | null;
  example: string;
};

export type StageLines = {
  stage: string;
  title: string;
  skills: SkillLine[];
};

export type Tally = {
  answers: number;
  found: number;
  helped: number;
  wrong: number;
  missed: number;
  right: number | null;
};

export type WeakFact = {
  fact: string;
  written: string;
  children: number;
};

export type WeekLine = {
  answers: number;
  found: number;
  helped: number;
  wrong: number;
  missed: number;
  right: number | null;
  monday: string;
  label: string;
  children: number;
  fluent: number;
  secure: number;
};

export type Adapted = {
  view?: Record<string, unknown>;
  reads_aloud?: boolean;
  large?: boolean;
};

export type CardLine = {
  label: string;
  pieces: LinePiece[];
  helps?: boolean;
};

export type LinePiece = {
  card?: CardView;
  sign?: string;
  role?: "answer" | "hidden";
};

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

export type ClockView = {
  seconds: number;
  runs_for: number;
};

export type ActionEnvelope = {
  type: string;
  id: string;
  moment?: string;
};

export type DeviceSheet = {
  labels: Record<string, string>;
  grid: GridView;
  children: ProfileView[];
  pictures: PictureChoice[];
  has_room: boolean;
  asks_whose: FileView | null;
  just_loaded: FileView | null;
  loaded: UndoableFile | null;
  message: string;
};

export type Download = {
  name: string;
  text: string;
};

export type FileView = {
  face: AvatarView;
  title: string;
  answers: string;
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
  do: "add" | "assign" | "choose" | "delete" | "download" | "edit" | "load" | "look" | "refresh" | "sync" | "undo";
  child?: string;
  picture?: string;
  name?: string;
  data?: string;
  load?: string;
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
  in_folder?: boolean;
  shared?: string;
  hand_in?: string;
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
  workbench?: WorkbenchReply;
  reads_aloud?: boolean;
  large?: boolean;
  board: string;
  lang: string;
  view: Record<string, unknown>;
  moment: string;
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
  workbench?: WorkbenchReply;
  reads_aloud?: boolean;
  large?: boolean;
};

export type StoredGame = {
  version: number;
  state: Record<string, unknown>;
  seen: string[];
  guest?: StoredGuest;
  touched?: number;
};

export type StoredGuest = {
  opened_by: Record<string, unknown>;
  game: StoredState | null;
};

export type StoredItem = {
  version: number;
  revision: number;
  value: unknown;
};

export type StoredState = {
  version: number;
  state: Record<string, unknown>;
};

export type Tap = Record<never, never>;

export type UndoableFile = {
  face: AvatarView;
  title: string;
  answers: string;
  load: string;
  question: string;
};

export type Upload = {
  name: string;
  data: string;
};

export type WorkbenchReply = {
  serial: unknown;
  moves: [string, string][];
  view: WorkbenchView;
};

export type WorkbenchRequest = {
  question: string;
  strategy: string | null;
  hint: boolean;
  step: number;
  moves: [string, string][];
  serial: number;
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
  wild_in_tens?: boolean;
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

export type AddNote = {
  pupil: string;
  text: string;
  day: string;
};

export type AdjustNeeds = {
  pupils: string[];
  needs: Record<string, boolean | number | string | null>;
};

export type AllowGuests = {
  allowed: boolean;
};

export type ChooseAddress = {
  root: string;
};

export type ChooseColumn = {
  column: number;
  use: string;
};

export type ChooseDates = {
  first: string;
  last: string;
};

export type ClassTitle = {
  title: string;
};

export type EditPupil = {
  pupil: string;
  name: string;
  groups?: string[];
  group?: string;
  class?: string;
  picture?: string;
};

export type ImportList = {
  title: string;
  text?: string;
  name?: string;
  data?: string;
  new?: boolean;
};

export type LeadTable = {
  table: string;
  step: string;
  seen?: string;
};

export type LoadProgress = {
  name: string;
  data: string;
  pupil?: string;
  fault?: string;
};

export type MakeGroup = {
  group: string;
  pupils: string[];
};

export type MarkSheet = {
  code: string;
  pupil: string;
  marks: string | null;
  day: string;
};

export type MarkTaught = {
  lesson: string;
  taught: boolean;
};

export type OfClass = {
  class: string;
};

export type OfFile = {
  file: string;
};

export type OfPupil = {
  pupil: string;
};

export type OfPupilOrClass = {
  pupil?: string;
};

export type OfTable = {
  table: string;
};

export type OfWork = {
  work?: string;
  pupil?: string;
};

export type OpenSheet = {
  code: string;
};

export type PauseClass = {
  paused: boolean;
};

export type PractiseSkill = {
  pupils: string[];
  skill: string | null;
};

export type ProjectTable = {
  table?: string;
};

export type RemoveNote = {
  pupil: string;
  note: string;
};

export type SaveList = {
  preview: string;
  turned: number[];
};

export type SendCheck = {
  cell: number;
};

export type SendPupils = {
  form: string;
  pupils: string[] | null;
  settings: Record<string, boolean | number | string | null>;
};

export type SetWork = {
  form: string;
  pupils: string[] | null;
  settings: Record<string, boolean | number | string | null>;
  day?: string;
  site?: string;
};

export type TakeClass = {
  value: string;
};

export type WriteComment = {
  pupil: string;
  text: string;
};

export type ClassFrame = {
  preview: ListPreview | null;
  working: WorkInHand | null;
  languages: OtherLanguage[];
  faces: Record<string, AvatarView>;
  done: string;
  class: OpenClass;
  tab: "data" | "live" | "print" | "pupils" | "reports";
  classes: NamedItem[];
  joining: JoiningView;
  roots: string[];
  paused: boolean;
  projector: boolean;
  trouble: string | null;
  forms: FormView[];
  marking: MarkingView | null;
};

export type DatesView = {
  first: string;
  last: string;
  text: string;
};

export type ExplainMistake = {
  asked: string | null;
  given: string | null;
  slip?: string | null;
  fact?: string;
};

export type FieldOption = {
  value: boolean | number | string | null;
  label: string;
};

export type FieldView = {
  name: string;
  label: string;
  value: boolean | number | string | null;
  options: FieldOption[];
};

export type FinishedCount = {
  done: number;
  total: number;
  text: string;
};

export type FormView = {
  name: string;
  title: string;
  svg: string | null;
  fields: FieldView[];
  about?: string;
  projected?: boolean;
  deck?: string;
  at_home?: boolean;
  table_fields?: string[];
};

export type JoiningView = {
  link: string;
  qr: string;
  address: string;
  code: string;
  reachable: boolean;
};

export type LeftOutRow = {
  key: number;
  text: string;
  why: string;
  possible: boolean;
};

export type LessonSkill = {
  title: string;
  skill: string;
};

export type LinkedLesson = {
  name: string;
  title: string;
};

export type ListChoice = {
  value: string;
  label: string;
};

export type ListColumn = {
  heading: string;
  samples: string;
  use: "" | "class" | "given" | "surname";
};

export type ListPreview = {
  id: string;
  title: string;
  choices: ListChoice[];
  taken: string | null;
  classes: ListedClass[];
  left_out: LeftOutRow[];
  columns: ListColumn[];
  trouble: string | null;
};

export type ListedChild = {
  key: number;
  name: string;
  known: boolean;
};

export type ListedClass = {
  title: string;
  children: ListedChild[];
};

export type LiveMistake = {
  title: string;
  count: string;
  shown: MistakePart[];
  action: ExplainMistake;
};

export type LivePupil = {
  id: string;
  name: string;
  picture: string;
  group: string;
  groups: string[];
  here: boolean;
  doing: string;
  need: string | null;
  hard: string[];
  marks: ("found" | "helped" | "missed" | "wrong")[];
};

export type LiveTabView = {
  preview: ListPreview | null;
  working: WorkInHand | null;
  languages: OtherLanguage[];
  faces: Record<string, AvatarView>;
  done: string;
  class: OpenClass;
  tab: "data" | "live" | "print" | "pupils" | "reports";
  classes: NamedItem[];
  joining: JoiningView;
  roots: string[];
  paused: boolean;
  projector: boolean;
  trouble: string | null;
  forms: FormView[];
  marking: MarkingView | null;
  plan: PlanView;
  waiting: string[];
  count: string;
  pupils: LivePupil[];
  mistakes: LiveMistake[];
  tables: LiveTable[];
  next_lesson: LinkedLesson | null;
};

export type LiveTable = {
  id: string;
  title: string;
  players: string[];
  projected: boolean;
  finished: boolean;
  step?: string;
  seen?: string;
  step_label?: string;
  progress?: string;
};

export type LoadedFile = {
  file: string;
  state: "asking" | "known" | "loaded" | "refused" | "undone";
  text: string;
  pupil: string | null;
  file_name: string;
  name: string | null;
  picture: string | null;
};

export type MarkingView = {
  code: string;
  piles: PileLine[];
  sheets: SheetToMark[];
  count: string;
};

export type MistakePart = {
  label: string;
  text: string;
};

export type NoClassView = {
  preview: ListPreview | null;
  working: WorkInHand | null;
  languages: OtherLanguage[];
  faces: Record<string, AvatarView>;
  done: string;
  tab: "rescue" | "welcome";
  trouble?: string;
};

export type NoteLine = {
  id: string;
  heading: string;
  text: string;
};

export type OpenClass = {
  id: string;
  name: string;
  guests: boolean;
};

export type OpenWork = {
  id: string;
  form: string;
  title: string;
  when: string;
  is_earlier: boolean;
  at_home: boolean;
  tally: WorkTally[];
  children: WorkOfChild[];
};

export type OtherLanguage = {
  code: string;
  name: string;
};

export type PileLine = {
  code: string;
  title: string;
  note: string;
};

export type PlanView = {
  today: string;
  site: string;
  works: WorkLine[];
  opened: OpenWork | null;
  lessons: LessonSkill[];
};

export type PracticeView = {
  title: string;
  finished: FinishedCount;
  answers: number;
  answered: string;
  right: string;
  mistakes: LiveMistake[];
};

export type ProjectorView = {
  link: string;
  qr: string;
  address: string;
  code: string;
  reachable: boolean;
  title: string;
  count: string;
  here: PupilFace[];
  faces: Record<string, AvatarView>;
  tables: TableName[];
};

export type ReportsTabView = {
  preview: ListPreview | null;
  working: WorkInHand | null;
  languages: OtherLanguage[];
  faces: Record<string, AvatarView>;
  done: string;
  class: OpenClass;
  tab: "data" | "live" | "print" | "pupils" | "reports";
  classes: NamedItem[];
  joining: JoiningView;
  roots: string[];
  paused: boolean;
  projector: boolean;
  trouble: string | null;
  forms: FormView[];
  marking: MarkingView | null;
  dates: DatesView;
  comments: Record<string, string>;
  longest: Record<string, number>;
  notes: NoteLine[];
  pupil: string | null;
  report: Report | null;
  needs: FieldView[];
  lessons: Record<string, LinkedLesson>;
};

export type RosterPupil = {
  id: string;
  name: string;
  picture: string;
  label: string;
  group: string;
  groups: string[];
  password: string[];
  needs: NeedsView;
};

export type RosterTabView = {
  preview: ListPreview | null;
  working: WorkInHand | null;
  languages: OtherLanguage[];
  faces: Record<string, AvatarView>;
  done: string;
  class: OpenClass;
  tab: "data" | "live" | "print" | "pupils" | "reports";
  classes: NamedItem[];
  joining: JoiningView;
  roots: string[];
  paused: boolean;
  projector: boolean;
  trouble: string | null;
  forms: FormView[];
  marking: MarkingView | null;
  folder: string;
  skills: StageOptions[];
  lessons: LinkedLesson[];
  files: LoadedFile[];
  pupils: RosterPupil[];
  needs: FieldView[];
};

export type SheetQuestion = {
  row: string;
  number: string;
  parts: string[];
};

export type SheetToMark = {
  id: string;
  name: string;
  picture: string;
  code: string;
  title: string;
  questions: SheetQuestion[];
  marks: string | null;
  told: string;
  day: string;
};

export type StageOptions = {
  title: string;
  options: FieldOption[];
};

export type TableName = {
  id: string;
  title: string;
};

export type WorkInHand = {
  text: string;
  share: number;
};

export type WorkLine = {
  id: string;
  form: string;
  title: string;
  when: string;
  is_earlier: boolean;
  at_home: boolean;
  tally: WorkTally[];
};

export type WorkOfChild = {
  id: string;
  name: string;
  picture: string;
  state: "begun" | "done" | "set";
  text: string;
  link?: string;
};

export type WorkTally = {
  state: "begun" | "done" | "set";
  count: number;
  text: string;
};

export type _AnyTab = {
  preview: ListPreview | null;
  working: WorkInHand | null;
  languages: OtherLanguage[];
  faces: Record<string, AvatarView>;
  done: string;
};

export type _OfClass = {
  class: OpenClass;
};

export type ChooseGame = {
  game?: string | null;
};

export type ChooseStep = {
  step: "choose";
  say: string;
  greeting: string;
  games: GameTile[];
};

export type CodeStep = {
  step: "code";
  say: string;
  digits: number;
};

export type DeviceReply = {
  ack?: unknown;
  profiles?: ProfilesView;
  store?: Record<string, StoredItem | null>;
  notice?: string;
  download?: Download;
  workbench?: WorkbenchReply;
  reads_aloud?: boolean;
  large?: boolean;
  pass?: Record<string, string | null>;
  board: string;
  lang: string;
  view: Record<string, unknown>;
  taken?: string;
  moment?: string;
  can_leave?: boolean;
  personal?: boolean;
  tick_ms?: number | null;
  companion?: "classroom" | "projector" | "tablets";
  scene?: string;
  me?: SignedInPupil;
  paused?: boolean;
  link?: LessonLink | null;
};

export type EnterCode = {
  code: string;
  key?: string | null;
};

export type GameTile = {
  name: string;
  title: string;
  svg: string;
};

export type GiveName = {
  name: string;
};

export type LessonButton = {
  name: string;
  label: string;
  short: string;
  is_sent: boolean;
};

export type LessonLink = {
  class_name: string;
  taught: string[];
  buttons: LessonButton[];
  check_cells: number[];
};

export type ListedPupil = {
  id: string;
  name: string;
  picture: string;
  new: boolean;
  had_turn?: boolean;
};

export type NamesStep = {
  step: "names";
  say: string;
  title: string;
  pupils: ListedPupil[];
  guests: boolean;
  pictures: string[];
  length: number;
  faces: Record<string, AvatarView>;
  called?: string;
  for_friend?: boolean;
};

export type OtherChild = {
  name: string;
  face: AvatarView;
  say: string;
};

export type PupilFace = {
  id: string;
  name: string;
  picture: string;
};

export type RaiseHand = {
  up: boolean;
};

export type SignIn = {
  pupil: string;
  pictures: string[];
  new?: boolean;
};

export type SignedInPupil = {
  name: string;
  face: AvatarView;
  hand_up: boolean;
  may_choose: boolean;
  grid: GridView | null;
  again?: "asked" | "offered";
  go_on?: boolean;
  partner?: OtherChild;
  together?: boolean;
  next?: OtherChild;
};

export type TapName = {
  pupil: string | null;
};

export type TroubleStep = {
  step: "trouble";
  say: string;
};

export type TurnStep = {
  step: "turn";
  say: string;
  name: string;
  face: AvatarView;
};

export type WaitStep = {
  step: "wait";
  say: string;
  greeting: string;
};

export type _Pass = {
  pass?: Record<string, string | null>;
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
  own?: "part" | "whole";
};

export type PieceView = {
  zone?: string;
  text?: string;
  tap?: string;
  second_tap?: string;
  slides?: [number, number];
  pile?: string;
  endless?: boolean;
  pinned?: boolean;
  fixed?: boolean;
  id: string;
  box: [number, number, number, number];
  label: string;
  art: number;
};

export type PieceWays = {
  zone?: string;
  text?: string;
  tap?: string;
  second_tap?: string;
  slides?: [number, number];
  pile?: string;
  endless?: boolean;
  pinned?: boolean;
  fixed?: boolean;
};

export type PlaceView = {
  takes?: string;
  text?: string;
  id: string;
  box: [number, number, number, number];
  label: string;
};

export type PlaceWays = {
  takes?: string;
  text?: string;
};

export type SceneView = {
  width: number;
  height: number;
  svg: string;
  art: string[];
  pieces: PieceView[];
  places: PlaceView[];
};

export type ToolView = {
  text: string;
  move: [string, string];
};

export type WorkbenchView = {
  title: string;
  scenes: SceneView[];
  alternative: string;
  equation: ([string, "answer" | "blank" | "blue" | "plain" | "red"])[];
  question: string | null;
  sentence: string;
  strategy: string | null;
  tools: ToolView[];
  step: number;
  steps: number;
  moved: boolean;
  done: boolean;
  labels: Record<string, string>;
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

export type StageView = {
  name: string;
  label: string;
  svg: string;
};
