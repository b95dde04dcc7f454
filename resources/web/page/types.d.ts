// What the host sends. docs/protocol.md says what each field means.

type Mark = "x" | "o";
type Wish = "undo" | "draw" | "rematch";
type Action = Wish | "move" | "resign" | "decline";
type Choice = "x" | "o" | "two" | "ten" | "pass";

interface BoardView {
  rows: string[];
  last: string;
  lines: string[][];
  forbidden: string[];
  vanishing: string;
  to_move: Mark;
}

interface PlayerView {
  mark: Mark;
  name: string;
  wins: number;
}

interface View {
  board: BoardView;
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
  words: Record<
    "headline" | "terms" | "last" | "remark" | "guide" | "question" | "news" | "absence",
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
  | ("board" | "score" | "draws" | "you" | "watching" | "lowTime")
  | ("empty" | "forbidden" | "unavailable" | "lastMove" | "winning" | "offered")
  | ("aim" | "play" | "aimed" | "sending" | "sendingRequest" | "left" | "up" | "down" | "right")
  | ("taken" | "notYourTurn" | "refused")
  | (Choice | Wish | "resign" | "agree" | "decline" | "leave" | "cancel")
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
