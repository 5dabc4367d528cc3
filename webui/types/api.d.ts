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
  interface RulesRecord { komi: number; gaps: "close" | "keep"; groups: "any" | "one" }
  interface View { turn: number; mirror: boolean }
  interface MoveRecord { number: number; player: Colour; kind: MoveKind; from: string | null; direction: Direction | null; distance: number | null; captured: string[]; prisoners: Pair; void: number }
  interface GameRecord { status: "finished" | "unfinished"; rules: RulesRecord; start: string[]; moves: MoveRecord[]; prisoners: Pair; score: Pair; winner: Colour | "draw" | null; uncertain: boolean }
  interface ShownMove { key: string; move: MoveRecord; before: string[]; after: string[]; slides: { from: string; to: string }[]; falls: { from: string; colour: Colour; counts_for: Colour | null }[]; lifted: { point: string }[]; prisoners: Pair; score: Pair; lead: number; uncertain: boolean; confirmed: boolean }
  interface PointToFix { point: string; should_be: string }
  interface StandingFoul { number: number; player: Colour; reason: FoulReason; points: string[]; liberties: string[]; nearest: MoveRecord | null; put_back: PointToFix[]; suggested: Pair }
  interface NextTurn { number: number; player: Colour; kinds: MoveKind[] }
  interface MoveInProgress { remaining: number; points: string[]; kind: "push" | "lift" }
  interface AskedQuestion { number: number; points: string[]; choices: { moves: MoveRecord[]; score: Pair }[] }
  interface Match { id: number; started: string; names: Names; rules: RulesRecord; by_hand: boolean; start_prisoners: Pair; start_score: Pair; board: string[]; seen: string[] | null; steps: ShownMove[]; turn: NextTurn | null; capturable: { points: string[] }[]; provisional: boolean; uncertain: boolean; in_progress: MoveInProgress | null; foul: StandingFoul | null; restore: PointToFix[] | null; question: AskedQuestion | null }
  interface OpeningProblem { board: string[]; problem: "centre" | "doubt" | "counts"; black: number; white: number; points: string[] }
  interface CameraStatus { status: SourceStatus; lost: boolean; sight: "searching" | "steady" | "moving" | "covered" | null; no_board: string | null; doubt: string[]; crooked: string[]; calibrating: boolean }
  interface CameraView { camera: CameraStatus; source: string | null; calibrated: boolean; picture: number | null; width: number | null; height: number | null; corners: [number, number][] | null; points: [number, number][] | null; board: string[] | null; advice: Advice[] }
  interface FileTrouble { code: "disk-full" | "read-only" | "damaged" | "newer" | "unavailable"; file: "database" | "profile" | "settings" }
  interface StateReply { role: Role; version: number; revision: number; past_revision: number; game: GameRecord | null; match: Match | null; opening: OpeningProblem | null; next: { names: Names; rules: RulesRecord }; camera: CameraStatus; trouble: FileTrouble[]; view: View; demo: boolean }
  interface TimedLogLine { time: string; code: LogCode; number: number | null; points?: string[]; move?: MoveRecord; was?: MoveRecord; foul?: { reason: FoulReason }; by_hand: boolean }
  interface WholeGame { game: GameRecord; match: Match; log: TimedLogLine[]; current: boolean; revision: number }
  interface ShownGroup { colour: Colour; points: string[]; surrounded: boolean; liberties: string[] }
  interface MoveSum { before: Pair; gained: Pair; after: Pair; komi: number; score: Pair }
  interface Dispute { game_id: number; names: Names; number: number; first_number: number; last_number: number; next_number: number | null; step: ShownMove; counted: { n: number; point: string; on: string; for: Colour }[]; void: { point: string }[]; rule: ScoringRule; sum: MoveSum; groups: { before: ShownGroup[]; pushed: ShownGroup[] | null; after: ShownGroup[] }; pushed: string[] | null; log: TimedLogLine[]; photos: { before: number | null; after: number | null }; current: boolean; revision: number }
  interface ScratchOption { from: string; direction: Direction; distance: number; after: string[]; prisoners: Pair; groups: string[][] }
  interface MoveOptions { player: Colour; board: string[]; groups_rule: "any" | "one"; scratches: ScratchOption[]; captures: string[][]; revision: number }
  interface ListedGame { id: number; started: string; names: Names; moves: number; score: Pair; winner: Colour | "draw" | null }
  interface GameList { games: ListedGame[]; total: number; next: number | null }
  interface PairedDevice { url: string; qr: string; connected: number }
  interface Pairing { reachable: boolean; addresses: string[]; devices: Record<string, PairedDevice> }
  interface WebcamChoice { source: string }
  interface WebcamList { webcams: WebcamChoice[] }
  interface Illustration { depth: number; board: string[]; surrounded: string[]; liberties: string[]; step: ShownMove | null }
}
