// What the host sends. docs/protocol.md says what each field means.

type Mark = "x" | "o";
type Wish = "undo" | "draw" | "rematch";
type Action = Wish | "move" | "resign" | "decline";
type Choice = "x" | "o" | "two" | "ten" | "pass";

interface RegionView {
  centre: string;
  result: Mark | "draw" | "open";
  playable: boolean;
  name: string;
}

interface BoardView {
  rows: string[];
  last: string;
  lines: string[][];
  forbidden: string[];
  vanishing: string;
  landings: string[];
  regions: RegionView[];
  to_move: Mark;
}

interface PlayerView {
  mark: Mark;
  name: string;
  wins: number;
}

interface View {
  board: BoardView;
  stones: boolean;
  offers: string[];
  result: Mark | "draw" | "open";
  reason: string;
  actor: Mark | "none";
  players: PlayerView[];
  draws: number;
  clock_runs_for: Mark | "none";
  low_time: number;
  allowed: Action[];
  steps: Choice[];
  refused: Record<string, string[]>;
  sends: { cells: string[]; regions: string[]; words: string }[];
  sides: Record<Mark, string>;
  labels: Record<Exclude<Choice, "pass">, string>;
  words: Record<
    | ("headline" | "terms" | "rule" | "last" | "remark" | "guide" | "question" | "news")
    | ("absence" | "draws" | "low_time"),
    string
  >;
}

interface State {
  type: "state";
  revision: number;
  turn: number;
  acknowledged: number;
  round: string;
  game: string;
  guest: Mark;
  opening?: string;
  clock?: Record<Mark, number>;
  question?: { by: "host" | "guest"; for: Wish };
  view: View;
}

type HostMessage = State | { type: "ping" | "leave" } | { type: "error"; code: string };

interface GuestRequest {
  type: Action;
  number: number;
  turn: number;
  cell?: string;
}

/** The keys of MatchWords::forPage. */
type Word =
  | ("loading" | "invited" | "invitedBy" | "yourName" | "join")
  | ("board" | "score" | "you" | "watching")
  | ("empty" | "forbidden" | "unavailable" | "lastMove" | "winning" | "losing")
  | ("vanishing" | "landing" | "offered")
  | (
      | "aim"
      | "play"
      | "aimed"
      | "tapAgain"
      | "sending"
      | "sendingRequest"
      | "left"
      | "up"
      | "down"
      | "right"
    )
  | ("taken" | "notYourTurn" | "refused")
  | (Wish | "pass" | "resign" | "agree" | "decline" | "leave" | "cancel" | "more" | "close")
  | ("askResign" | "askPass" | "askLeave")
  | ("connecting" | "lost" | "unreachable" | "unreachableAdvice" | "leaving" | "leavingAdvice")
  | ("ended" | "hostLeft" | "youLeft" | "seatTaken" | "seatTakenAdvice" | "watch")
  | ("moved" | "playHere" | "full" | "retry");

type LinkStatus =
  | ("connecting" | "live" | "lost" | "unreachable" | "leaving")
  // After these it does not try again by itself.
  | ("hostLeft" | "youLeft" | "seatTaken" | "moved" | "full");

/** A browser's claim to the seat of one match. */
interface Seat {
  match: string;
  name: string;
  token: string;
}

/** A part of the status line. News is stressed, and an objection more so. */
interface Saying {
  text: string;
  tone?: "" | "news" | "objection";
}

/** The cells that the user points at. Only the aim is shown while they may not move. */
interface Pointing {
  aim: string | null;
  hovered: string | null;
  cursor: string | null;
}

/** How one kind of board is drawn and pointed at. */
interface Layout {
  name: "grid" | "columns" | "regions";
  /** The rows that are left free above the board. */
  headroom: number;
  hasCoordinates(board: BoardView): boolean;
  picture(view: View, isFresh: boolean): Element[];
  /** It draws no mark, since a mark appears only once the host has accepted it. */
  pointer(view: View, pointing: Pointing): Element[];
  /** The cell that a tap on this one means. */
  targetOf(board: BoardView, cell: string): string;
  cellOfDigit(board: BoardView, digit: number, cursor: string): string | undefined;
}

interface BoardListener {
  choose(cell: string): void;
  /** A key has led to the cell. */
  point(cell: string): void;
  /** The mouse is over another cell, or none. */
  hover(): void;
}
