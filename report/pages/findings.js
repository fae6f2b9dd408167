// All that `verify` found: the verdict, the diagnoses, the lost games, and the map.

import { showDiagnoses } from "./diagnosis.js";
import { openDialog, showCommand } from "./dialog.js";
import { append, button, heading, prose, section, table } from "./dom.js";
import { JumpMapViewer } from "./map.js";
import { showNotes } from "./notes.js";
import { openReplay, showReplay } from "./replay.js";

/** @import { Diagnosis } from "./diagnosis.js" */
/** @import { Building, Replay } from "./frames.js" */
/** @import { JumpMap } from "./map.js" */
/** @import { Note } from "./notes.js" */
/** @import { Vec2 } from "./scene.js" */

/**
 * @typedef {object} Link A game, and how to open it.
 * @property {Building} building
 * @property {Vec2} bomb
 * @property {string} command
 * @property {number | null} replay Its place among the replays, if there was room for it.
 */

/**
 * @typedef {object} Findings `report::html::Findings`
 * @property {string} bot
 * @property {string} grade
 * @property {string} tone
 * @property {string} headline
 * @property {string | null} chance
 * @property {string[]} closing
 * @property {Diagnosis[]} diagnoses
 * @property {string} scope
 * @property {[name: string, tried: string, lost: number, slow: number][]} stages
 * @property {string[]} extent
 * @property {{title: string, lines: string[]}[]} lists
 * @property {{title: string, lines: string[], notes: Note[], link: Link}[]} losses
 * @property {string} lost_tests_title
 * @property {{name: string, example: string, link: Link}[]} lost_tests
 * @property {JumpMap | null} map
 * @property {Replay[]} replays
 */

/**
 * @typedef {object} FindingsOptions
 * @property {number} [level] The level of the first heading.
 * @property {(building: Building, bomb: Vec2) => Promise<Replay>} [play] Plays a game that has no replay here.
 */

/**
 * Shows a report in place of what `parent` holds.
 * @param {Element} parent
 * @param {Findings} findings
 * @param {FindingsOptions} options
 */
export function showFindings(parent, findings, options = {}) {
  parent.replaceChildren();
  new FindingsViewer(append(parent, "div", "", "viewer report"), findings, options).show();
}

/**
 * A key that is equal for two links to the same game.
 * @param {Building} building
 * @param {Vec2} bomb
 */
function gameKey({ size, start, jumps_allowed }, bomb) {
  return String([size, start, jumps_allowed, bomb]);
}

class FindingsViewer {
  /**
   * @param {Element} root
   * @param {Findings} findings
   * @param {FindingsOptions} options
   */
  constructor(root, findings, options) {
    this.root = root;
    this.findings = findings;
    this.options = options;
    this.level = options.level ?? 2;
    const keys = findings.replays.map((game, index) => /** @type {const} */ ([gameKey(game, game.bomb), index]));
    // Where a game was played twice, the first replay is the loss.
    this.replayOf = new Map(keys.reverse());
  }

  show() {
    const { bot, grade, tone, headline, closing, scope, stages, extent, lists, losses, lost_tests, map } =
      this.findings;
    append(heading(this.root, this.level, `${bot} `), "span", grade, `badge ${tone}`);
    prose(this.root, "p", headline, `headline ${tone}`);
    if (closing.length) append(this.root, "p", closing.join(" "), "closing");
    showDiagnoses(this.root, this.findings.diagnoses, openReplay);
    if (stages.length) table(this.root, [scope, "tried", "lost", "slow"], stages).classList.add("stages");
    else append(this.root, "p", scope, "quiet");
    append(this.root, "p", extent.join(" "));
    for (const loss of losses) this.#showLoss(loss);
    if (lost_tests.length) this.#showLostTests();
    for (const { title, lines } of lists) {
      const list = append(this.#section(title), "ul");
      for (const line of lines) append(list, "li", line);
    }
    if (map) this.#showMap(map);
  }

  /** @param {string} title */
  #section(title) {
    return section(this.root, this.level + 1, title);
  }

  /** @param {Findings["losses"][number]} loss */
  #showLoss({ title, lines, notes, link }) {
    const part = this.#section(title);
    part.classList.add("loss");
    append(part, "p", lines.join("\n"));
    showNotes(part, notes, this.#canWatch(link) ? (turn) => this.#open(link, turn) : null);
    const game = this.#replay(link);
    const stderr = game?.why && game.turns[game.why.turn - 1]?.stderr;
    if (stderr) {
      append(part, "p", `Its stderr on turn ${game.why?.turn} ends:`, "quiet");
      append(part, "pre", stderr.trimEnd().split("\n").slice(-12).join("\n"));
    }
    if (this.#canWatch(link)) button(part, "Watch this game", () => this.#open(link)).className = "watch";
    showCommand(part, link.command);
  }

  #showLostTests() {
    const part = this.#section(this.findings.lost_tests_title);
    for (const { name, example, link } of this.findings.lost_tests) {
      const row = append(part, "p", "", "choices lost-test");
      button(row, `${this.#canWatch(link) ? "▶ " : ""}${name}`, () => this.#open(link));
      append(row, "span", example, "quiet");
    }
  }

  /** @param {JumpMap} map */
  #showMap(map) {
    const { episode, size, start, jumps_allowed } = map;
    const building = { episode, size, start, jumps_allowed };
    /** @type {(bomb: Vec2, command?: string) => Link} */
    const linkTo = (bomb, command = "") => {
      return { building, bomb, command, replay: this.replayOf.get(gameKey(building, bomb)) ?? null };
    };
    const part = append(this.#section("Jumps for each bomb"), "div", "", "map");
    append(part, "p", map.title);
    new JumpMapViewer(part, map, {
      canWatch: (bomb) => this.#canWatch(linkTo(bomb)),
      watch: (bomb, command) => this.#open(linkTo(bomb, command)),
    });
  }

  /** @param {Link} link */
  #replay({ replay }) {
    return replay === null ? undefined : this.findings.replays[replay];
  }

  /** @param {Link} link */
  #canWatch(link) {
    return Boolean(this.#replay(link) ?? this.options.play);
  }

  /**
   * @param {Link} link
   * @param {number} [turn] The default is the turn that is to blame.
   */
  async #open(link, turn) {
    const dialog = openDialog(this.root, "A game");
    const stage = append(dialog, "div");
    showCommand(dialog, link.command);
    append(
      stage,
      "p",
      this.#canWatch(link) ? "Playing…" : "The page has no room for this game. This command plays it:",
    );
    try {
      const game = this.#replay(link) ?? (await this.options.play?.(link.building, link.bomb));
      if (!game || !dialog.open) return;
      showReplay(stage, game, { turn: turn ?? game.why?.turn, keysFrom: dialog }).root.focus({ preventScroll: true });
    } catch (error) {
      stage.textContent = `The game could not be played. ${error}`;
    }
  }
}
