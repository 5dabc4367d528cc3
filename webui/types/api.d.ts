// What the server sends and takes.

declare namespace Api {
  type Colour = "black" | "white";
  type Direction = "up" | "down" | "left" | "right";
  type MoveKind = "scratch" | "capture" | "scratch-capture" | "ruling";
  type Role = "spectator" | "camera" | "player";
  type FoulReason = "too-far" | "not-straight" | "wrong-player" | "early-capture" | "already-surrounded" | "not-surrounded" | "part-of-group" | "several-groups" | "stones-added" | "unexplained";
  type SourceStatus = "none" | "connecting" | "waiting" | "photos" | "ended" | "unplugged" | "busy" | "frozen" | "stalled" | "lagging" | "unreachable" | "failed" | "live";
  type Advice = "too-low" | "too-far" | "too-dark" | "glare" | "out-of-focus" | "near-edge" | "unclear-stones" | "crooked-stones";
  type ScoringRule = "nothing-fell" | "pushed-off" | "own-stones-pushed-off" | "capture" | "scratch-capture" | "scratch-capture-void" | "ruling";
  type LogCode = "game-started" | "opening-changed" | "rules-changed" | "move" | "move-amended" | "move-replaced" | "move-withdrawn" | "move-rescored" | "move-confirmed" | "ruling" | "foul" | "foul-withdrawn" | "play-resumed" | "points-corrected" | "question" | "answered" | "result-provisional" | "result-final" | "game-abandoned";
  type Command = { type: string; [argument: string]: unknown };
  interface Constants { board_size: number; points: string[]; longest_push: number; first_capture_move: number; last_move: number; stones_each: number; max_name_length: number; max_prisoners: number; komi_step: number; centre: string; photo_margin: number; poll_seconds: number }
  interface Pair { black: number; white: number }
  interface Names { black: string; white: string }
  interface Rules { komi: number; gaps: "close" | "keep"; groups: "any" | "one" }
  interface View { turn: number; mirror: boolean }
  interface Move { number: number; player: Colour; kind: MoveKind; from: string | null; direction: Direction | null; distance: number | null; captured: string[]; prisoners: Pair; void: number }
  interface Game { status: "finished" | "unfinished"; rules: Rules; start: string[]; moves: Move[]; prisoners: Pair; score: Pair; winner: Colour | "draw" | null; uncertain: boolean }
  interface Step { key: string; move: Move; before: string[]; after: string[]; slides: { from: string; to: string }[]; falls: { from: string; colour: Colour; counts_for: Colour | null }[]; lifted: { point: string }[]; prisoners: Pair; score: Pair; lead: number; uncertain: boolean; confirmed: boolean }
  interface PutBack { point: string; should_be: string }
  interface Foul { number: number; player: Colour; reason: FoulReason; points: string[]; liberties: string[]; nearest: Move | null; put_back: PutBack[]; suggested: Pair }
  interface NextTurn { number: number; player: Colour; kinds: MoveKind[] }
  interface Progress { remaining: number; points: string[]; kind: "push" | "lift" }
  interface Question { number: number; points: string[]; choices: { moves: Move[]; score: Pair }[] }
  interface Match { id: number; started: string; names: Names; rules: Rules; by_hand: boolean; start_prisoners: Pair; start_score: Pair; board: string[]; seen: string[] | null; steps: Step[]; turn: NextTurn | null; capturable: { points: string[] }[]; provisional: boolean; uncertain: boolean; in_progress: Progress | null; foul: Foul | null; restore: PutBack[] | null; question: Question | null }
  interface Opening { board: string[]; problem: "centre" | "doubt" | "counts"; black: number; white: number; points: string[] }
  interface Camera { status: SourceStatus; lost: boolean; sight: "searching" | "steady" | "moving" | "covered" | null; no_board: string | null; doubt: string[]; crooked: string[]; calibrating: boolean }
  interface CameraView { camera: Camera; source: string | null; calibrated: boolean; picture: number | null; width: number | null; height: number | null; corners: [number, number][] | null; points: [number, number][] | null; board: string[] | null; advice: Advice[] }
  interface Trouble { code: "disk-full" | "read-only" | "damaged" | "newer" | "unavailable"; file: "database" | "profile" | "settings" }
  interface State { role: Role; version: number; revision: number; past_revision: number; game: Game | null; match: Match | null; opening: Opening | null; next: { names: Names; rules: Rules }; camera: Camera; trouble: Trouble[]; view: View; demo: boolean }
  interface LogLine { time: string; code: LogCode; number: number | null; points?: string[]; move?: Move; was?: Move; foul?: { reason: FoulReason }; by_hand: boolean }
  interface WholeGame { game: Game; match: Match; log: LogLine[]; current: boolean; revision: number }
  interface Group { colour: Colour; points: string[]; surrounded: boolean; liberties: string[] }
  interface Sum { before: Pair; gained: Pair; after: Pair; komi: number; score: Pair }
  interface Dispute { game_id: number; names: Names; number: number; first_number: number; last_number: number; next_number: number | null; step: Step; counted: { n: number; point: string; on: string; for: Colour }[]; void: { point: string }[]; rule: ScoringRule; sum: Sum; groups: { before: Group[]; pushed: Group[] | null; after: Group[] }; pushed: string[] | null; log: LogLine[]; photos: { before: number | null; after: number | null }; current: boolean; revision: number }
  interface ScratchOption { from: string; direction: Direction; distance: number; after: string[]; prisoners: Pair; groups: string[][] }
  interface Options { player: Colour; board: string[]; groups_rule: "any" | "one"; scratches: ScratchOption[]; captures: string[][]; revision: number }
  interface GameSummary { id: number; started: string; names: Names; moves: number; score: Pair; winner: Colour | "draw" | null }
  interface GameList { games: GameSummary[]; total: number; next: number | null }
  interface Device { url: string; qr: string; connected: number }
  interface Pairing { reachable: boolean; addresses: string[]; devices: Record<string, Device> }
  interface Webcam { source: string }
  interface Webcams { webcams: Webcam[] }
  interface Illustration { depth: number; board: string[]; surrounded: string[]; liberties: string[]; step: Step | null }
}
