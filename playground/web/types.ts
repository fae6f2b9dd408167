// Generated from ../src by `UPDATE_TYPES=1 cargo test -p shadows-playground`.

import type { Diagnosis } from "../../report/pages/diagnosis.js";
import type { Findings } from "../../report/pages/findings.js";
import type { Replay } from "../../report/pages/frames.js";

export type { Diagnosis, Findings, Replay };
export type Episode = 1 | 2;

/**
 * The answer to the [`Call`] of the same name.
 */
export type Answer = { "starter": string } | { "play_by_hand": HandGameState } | { "watch": OpenedUpload } | { "begin_run": null } | { "advance_run": Commands } | { "begin_game": TurnInput } | { "bot_acts": Array<EndedTurn> };

export type BotAction = "writes_stdout" | "writes_stderr" | "waits_for_input" | { "exits": { status: number, } };

/**
 * Something that the bot did, and when.
 */
export type BotEvent = { action: BotAction,
/**
 * The time since the turn began.
 */
ms: number,
/**
 * Whether the bot has read anything in this turn.
 */
has_read: boolean, };

export type Call = { "starter": { template: string, episode: Episode, } } | { "play_by_hand": HandGameMoves } | { "watch": Upload } | { "begin_run": RunRequest } | { "advance_run": Events } | { "begin_game": { request: GameRequest, slowdown: number, } } | { "bot_acts": BotEvent };

/**
 * What the referee's worker has to do after a call.
 */
export type Commands = { play: Array<GameRequest>, abandon: Array<number>, show: Array<Update>, is_over: boolean, };

export type EditedLine = { line: number, text: string, };

export type EndedTurn = { reply: ReplyData,
/**
 * The turn ran out of time, so a busy machine may be to blame.
 */
is_late: boolean, warning: unknown,
/**
 * `None` when the game is over.
 */
next: TurnInput | null, };

/**
 * What has happened since the last call.
 */
export type Events = { now_ms: number, stop: boolean, finished: FinishedGame | null, };

export type FinishedGame = { id: number, replies: Array<ReplyData>,
/**
 * The turn after the last reply, if the worker hung in it and was terminated.
 */
hang: Hang | null, warning: unknown, is_warm: boolean,
/**
 * The tracer's output, as lines of JSON.
 */
trace: string, };

/**
 * A game for a bot's worker to play.
 */
export type GameRequest = { id: number, scenario: ScenarioData,
/**
 * Replaces the judge's time limit for a turn, as `--timeout` does.
 */
timeout_ms: number | null,
/**
 * The factor on each time limit. It is more than 1 when a game is played again on a busy machine.
 */
extra_time: number,
/**
 * The bot's runtime is started anew for this game. Otherwise the game is *warm*.
 */
is_fresh: boolean, is_traced: boolean,
/**
 * The game is played by a copy of the bot, in which this line is replaced.
 */
edit: EditedLine | null,
/**
 * The bot gets the opening lines and no clue.
 */
omission: unknown, };

export type HandGameMoves = { episode: Episode, side: number, is_evasive: boolean, seed: number, jumps: Array<[number, number]>, };

export type HandGameState = { "kind": "playing", start: [number, number], jumps_left: number,
/**
 * The clue at the start, and the one after each jump.
 */
clues: Array<string>, possible: Array<[number, number]>, } | { "kind": "over", replay: Replay, };

export type Hang = { limit_ms: number, stderr: string, };

export type OpenedUpload = {
/**
 * `None` if the text was refused.
 */
replay: Replay | null,
/**
 * Why the text was refused, or else where a log's size and limit came from.
 */
message: string,
/**
 * The user should give or correct the size, the jumps, the start or the bomb.
 */
needs_options: boolean, };

/**
 * A `Reply` in a form that can be serialized.
 */
export type ReplyData = { line: unknown, ms: number, stderr: string, };

export type RunRequest = { task: Task, episode: Episode,
/**
 * The name under which the user would save the bot.
 */
file: string, code: string,
/**
 * The text of its language's `language.toml`.
 */
language_entry: string,
/**
 * How many games the pool plays at once.
 */
jobs: number,
/**
 * The milliseconds for a turn, as the user typed them.
 */
timeout: string, };

/**
 * A `Scenario` without its name. The keys are those of a game's JSON.
 */
export type ScenarioData = { episode: Episode, size: [number, number], start: [number, number], jumps_allowed: number,
/**
 * Where the bomb may be: the left, top, right and bottom of each rectangle.
 */
bombs: Array<[number, number, number, number]>, };

export type Task = { "kind": "test" } | { "kind": "hunt", seed: string, seconds: string, } | { "kind": "game", scenario: ScenarioData, };

/**
 * What the bot is sent on a turn, and how long it may take.
 */
export type TurnInput = { input: string, limit_ms: number, };

/**
 * Each `json` is what the command line prints with `--json`.
 */
export type Update = { "kind": "progress", done: number, total: number, unit: string, } | { "kind": "diagnosing" } | { "kind": "repairing", diagnoses: Diagnosis[], } | { "kind": "first_loss", replay: Replay, } | { "kind": "game", replay: Replay, json: string, } | { "kind": "note", text: string, } | { "kind": "findings", findings: Findings, json: string, } | { "kind": "diagnoses", headline: string | null, diagnoses: Diagnosis[], json: Array<string>, } | { "kind": "bot_is_for_other_episode" } | { "kind": "error", text: string, };

/**
 * A record or a log, and the four values that a log may not show, as the user typed them.
 */
export type Upload = { name: string, text: string, size: string, jumps: string, start: string, bomb: string, };
