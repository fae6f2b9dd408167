// The Results tab: it runs the bot, and shows what comes back as it comes.

import { showDiagnoses } from "../../../report/pages/diagnosis.js";
import { append, button, download } from "../../../report/pages/dom.js";
import { showFindings } from "../../../report/pages/findings.js";
import { openReplay, showReplay } from "../../../report/pages/replay.js";
import type { Replay, ScenarioData, Task } from "../types.ts";
import { type Blame, blameInDiagnoses, blameInError } from "./blame.ts";
import { type Bot, isSameBot, LANGUAGES } from "./bot.ts";
import { bringIntoView, byId, messageOf, randomSeed, showTab } from "./elements.ts";
import { betterLanguage, isForeign, ONLY_TWO_LANGUAGES } from "./other-language.ts";
import { type EngineFile, type RunUpdate, run } from "./run.ts";
import type { Workbench } from "./workbench.ts";

const BUSY_MACHINE =
  "This machine is busy, so the bot was given more time for its turns. Close other programs, and run it again to judge its speed.";

export class Results {
  readonly #engine: EngineFile;
  readonly #workbench: Workbench;
  /** Set while a run goes on. */
  #stop?: AbortController;
  /** The bot that the tab's result is about, and the line that the result blames. */
  #bot?: Bot;
  #blame?: Blame;

  constructor(engine: EngineFile, workbench: Workbench) {
    this.#engine = engine;
    this.#workbench = workbench;
    workbench.onChange = () => this.#mark(this.#blame);
    byId("test").onclick = () => this.#test();
    byId("hunt").onclick = () => this.#hunt();
    byId("stop").onclick = () => this.#stop?.abort();
    addEventListener("keydown", ({ key, ctrlKey, metaKey, shiftKey }) => {
      if (key === "Enter" && (ctrlKey || metaKey)) byId(shiftKey ? "hunt" : "test").click();
    });
  }

  get #isOld(): boolean {
    return this.#bot !== undefined && !isSameBot(this.#bot, this.#workbench.bot);
  }

  /** Marks the line while the editor holds the code that ran, and otherwise marks the result as old. */
  #mark(blame: Blame | undefined): void {
    this.#blame = blame;
    byId("old-result").hidden = !this.#isOld;
    byId("offer").hidden = this.#isOld;
    this.#workbench.mark(this.#isOld ? undefined : blame);
  }

  #test(): Promise<void> {
    const list = Object.assign(document.createElement("ul"), { className: "tests" });
    const games: Replay[] = [];
    const jsonLines: string[] = [];
    const won = () => games.filter((game) => game.verdict === "won").length;
    const show = (update: RunUpdate) => {
      if (update.kind === "diagnoses") {
        showDiagnoses(byId("diagnoses"), update.diagnoses, openReplay);
        this.#mark(blameInDiagnoses(update.diagnoses));
        for (const [index, game] of games.entries()) {
          if (game.verdict !== "won") jsonLines[index] = update.json.shift() ?? "";
        }
      }
      if (update.kind !== "game") return;
      const game = update.replay;
      if (games.length === 0) {
        byId("report").append(list);
        offerJson("tests.jsonl", jsonLines);
      }
      jsonLines.push(update.json);
      listTest(list, game, game.verdict !== "won" && won() === games.length);
      games.push(game);
    };
    return this.#run({ kind: "test" }, show, ({ wasStopped }) => {
      const score = `${won()} of ${games.length} won.`;
      if (wasStopped) return `Stopped: ${score}`;
      return won() === games.length ? `${score} The hidden tests are others: try Find a lost game.` : score;
    });
  }

  #hunt(): Promise<void> {
    const { bot } = this.#workbench;
    const seed = byId("seed").value.trim() || String(randomSeed());
    const show = (update: RunUpdate) => {
      if (update.kind === "game") {
        byId("status").textContent = "It loses this game. Looking for the cause…";
        showGame(update.replay);
      } else if (update.kind === "findings") {
        byId("shown-game").replaceChildren();
        showFindings(byId("report"), update.findings, {
          play: (building, [x, y]) => this.#play(bot, { ...building, bombs: [[x, y, x, y]] }),
        });
        this.#mark(blameInDiagnoses(update.findings.diagnoses));
        offerJson("hunt.json", [update.json]);
      }
    };
    return this.#run(
      { kind: "hunt", seed, seconds: byId("seconds").value },
      show,
      ({ wasStopped, seconds }) => `${wasStopped ? "Stopped after" : "Finished in"} ${seconds.toFixed(1)} s.`,
    );
  }

  /** Plays one game of a map, and leaves the report on the page. */
  async #play(bot: Bot, scenario: ScenarioData): Promise<Replay> {
    let replay: Replay | undefined;
    await run(this.#engine, bot, requestFor({ kind: "game", scenario }), new AbortController().signal, (update) => {
      if (update.kind === "game") replay = update.replay;
    });
    const blame = blameInDiagnoses(replay?.diagnoses ?? []);
    if (blame && bot === this.#bot) this.#mark(blame);
    return replay as Replay;
  }

  async #run(task: Task, show: (update: RunUpdate) => void, summarise: (summary: RunSummary) => string): Promise<void> {
    const [{ bot }, stop] = [this.#workbench, new AbortController()];
    let began = performance.now();
    for (const id of ["offer", "status", "notes", "problem", "diagnoses", "report", "shown-game"]) {
      byId(id).replaceChildren();
    }
    this.#bot = bot;
    this.#mark(undefined);
    showTab("results");
    this.#setRunning(stop);
    showProgress("Running…");
    bringIntoView(byId("games"));
    try {
      await run(this.#engine, bot, requestFor(task), stop.signal, (update) => {
        if (update.kind === "loading") {
          const percent = Math.floor(update.share * 100);
          showProgress(percent < 100 ? `Loading Python, only this once: ${percent}%` : "Running…", update.share);
          began = performance.now();
        } else if (update.kind === "progress") {
          showProgress(`${update.done} of ${update.total} ${update.unit}`, update.done / update.total);
        } else if (update.kind === "note") {
          showNote(update.text);
        } else if (update.kind === "machine_is_busy") {
          showNote(BUSY_MACHINE);
        } else if (update.kind === "bot_is_for_other_episode") {
          const episode = bot.episode === 1 ? 2 : 1;
          this.#offer(`Switch to episode ${episode}`, { episode }, task);
        } else {
          show(update);
        }
      });
      const seconds = (performance.now() - began) / 1000;
      byId("status").textContent = summarise({ wasStopped: stop.signal.aborted, seconds });
    } catch (error) {
      byId("status").textContent = stop.signal.aborted ? "Stopped." : "The bot could not be run.";
      if (!stop.signal.aborted) this.#showFailure(bot, messageOf(error), task);
    } finally {
      this.#setRunning(undefined);
      // A user who has gone on to edit, or to another tab, is left in peace.
      if (!this.#isOld && !byId("results").hidden) bringIntoView(byId("games"));
    }
  }

  /** The line of a syntax error means nothing if the whole bot is in another language. */
  #showFailure(bot: Bot, message: string, task: Task): void {
    const isSyntaxError = /^(Syntax|Indentation)Error/m.test(message);
    const language = isSyntaxError ? betterLanguage(bot) : undefined;
    if (language) {
      const [chosen, better] = [bot.language, language].map((it) => LANGUAGES[it].name);
      byId("problem").textContent = `This code looks like ${better}, but Language is set to ${chosen}.`;
      this.#offer(`Switch to ${better}`, { language }, task);
    } else if (isSyntaxError && isForeign(bot)) {
      byId("problem").textContent = `This code looks like another language. ${ONLY_TWO_LANGUAGES}`;
    } else {
      byId("problem").textContent = message;
      this.#mark(blameInError(message));
    }
  }

  #offer(label: string, change: Partial<Bot>, task: Task): void {
    button(byId("offer"), `${label}, and run again`, () => {
      this.#workbench.change(change);
      byId(task.kind).click();
    }).className = "main";
  }

  /** The focus moves between a run's button and Stop, since a disabled button would lose it. */
  #setRunning(stop: AbortController | undefined): void {
    const focused = document.activeElement;
    this.#stop = stop;
    byId("test").disabled = byId("hunt").disabled = Boolean(stop);
    byId("stop").disabled = byId("running").hidden = !stop;
    if (focused?.matches("button:disabled")) byId(stop ? "stop" : "hunt").focus({ preventScroll: true });
  }
}

type RunSummary = { wasStopped: boolean; seconds: number };

function requestFor(task: Task): { task: Task; timeout: string } {
  return { task, timeout: byId("timeout").value };
}

/** Adds the button that shows a test's game. */
function listTest(list: Element, game: Replay, isShownAtOnce: boolean): void {
  const select = () => {
    for (const other of list.querySelectorAll("button")) other.setAttribute("aria-current", String(other === row));
    showGame(game);
  };
  const row = button(append(list, "li"), "", () => {
    select();
    bringIntoView(byId("shown-game"));
  });
  // Episode 2's tests have their size in their name.
  append(row, "span", game.episode === 1 ? `${game.name}, ${game.size.join("x")}` : `${game.name}`);
  append(row, "span", game.outcome, `badge ${game.verdict === "won" ? "good" : "bad"}`);
  if (isShownAtOnce) select();
}

function showGame(game: Replay): void {
  showReplay(byId("shown-game"), game, { turn: game.why?.turn });
}

function showNote(text: string): void {
  if (!byId("notes").textContent?.includes(text)) append(byId("notes"), "p", text, "notice");
}

function offerJson(name: string, lines: string[]): void {
  const save = () => download(name, `${lines.join("\n")}\n`);
  button(append(byId("report"), "p"), "Download the result as JSON", save).className = "json";
}

function showProgress(text: string, share?: number): void {
  byId("doing").textContent = text;
  if (share === undefined) byId("progress").removeAttribute("value");
  else byId("progress").setAttribute("value", String(share));
}
