// The Results tab: it runs the bot, and shows what comes back as it comes.

import { showDiagnoses } from "../../../report/pages/diagnosis.js";
import { append, button, download, prose } from "../../../report/pages/dom.js";
import { showFindings } from "../../../report/pages/findings.js";
import { openReplay, showReplay } from "../../../report/pages/replay.js";
import type { Replay, ScenarioData, Task } from "../types.ts";
import { type Blame, blameInDiagnoses, blameInError } from "./blame.ts";
import { type Bot, isSameBot, LANGUAGES } from "./bot.ts";
import type { NamedBot } from "./bot-list.ts";
import { bringIntoView, byId, messageOf, randomSeed, showTab } from "./elements.ts";
import { betterLanguage, foreignLanguage } from "./other-language.ts";
import { type Source, showOtherWays } from "./other-ways.ts";
import { BrowserLimit, type EngineFile, type RunUpdate, run } from "./run.ts";
import { LastRuns, type Outcome } from "./since-last-run.ts";
import { TestList } from "./test-list.ts";
import type { Workbench } from "./workbench.ts";

const BUSY_MACHINE =
  "This machine is busy, so the bot was given more time for its turns. Close other programs, and run it again to judge its speed.";

const OUR_LANGUAGES = "The playground runs only Python and JavaScript.";

export class Results {
  readonly #engine: EngineFile;
  readonly #workbench: Workbench;
  readonly #lastRuns = new LastRuns();
  /** Set while a run goes on. */
  #stop?: AbortController;
  /** The bot that the tab's result is about, and the line that the result blames. */
  #bot?: Bot;
  #blame?: Blame;

  constructor(engine: EngineFile, workbench: Workbench) {
    this.#engine = engine;
    this.#workbench = workbench;
    workbench.onChange = () => this.#mark(this.#blame);
    workbench.onOtherLanguage = (source) => this.#showOtherLanguage(source);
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
    const tests = new TestList();
    const jsonLines: string[] = [];
    const show = (update: RunUpdate): Found | undefined => {
      if (update.kind === "game") {
        tests.add(update.replay, true);
        if (jsonLines.push(update.json) === 1) offerJson("tests.jsonl", jsonLines);
      }
      if (update.kind !== "diagnoses") return undefined;
      if (update.headline) append(byId("diagnoses"), "p", update.headline, "headline bad");
      showDiagnoses(byId("diagnoses"), update.diagnoses, openReplay);
      this.#mark(blameInDiagnoses(update.diagnoses));
      for (const [index, game] of tests.games.entries()) {
        if (game.verdict !== "won") jsonLines[index] = update.json.shift() ?? "";
      }
      return { score: tests.score, first: update.diagnoses[0] };
    };
    return this.#run({ kind: "test" }, show, ({ wasStopped }) => {
      if (wasStopped) return tests.games.length ? `Stopped: ${tests.score} won.` : "Stopped before any game had ended.";
      return `${tests.score} won.${tests.areAllWon ? " The hidden tests are others: try Find a lost game." : ""}`;
    });
  }

  #hunt(): Promise<void> {
    const { bot } = this.#workbench;
    const seed = byId("seed").value.trim() || String(randomSeed());
    const tests = new TestList();
    const show = (update: RunUpdate): Found | undefined => {
      if (update.kind === "game") {
        tests.add(update.replay, false);
      } else if (update.kind === "first_loss") {
        byId("status").textContent = "It loses the game below. Finding out how often, and why…";
        showReplay(byId("shown-game"), update.replay, { turn: update.replay.why?.turn });
      } else if (update.kind === "findings") {
        byId("shown-game").replaceChildren();
        showFindings(byId("report"), update.findings, {
          play: (building, [x, y]) => this.#play(bot, { ...building, bombs: [[x, y, x, y]] }),
        });
        this.#mark(blameInDiagnoses(update.findings.diagnoses));
        offerJson("hunt.json", [update.json]);
        return { chance: update.findings.chance, first: update.findings.diagnoses[0] };
      }
      return undefined;
    };
    return this.#run(
      { kind: "hunt", seed, seconds: byId("seconds").value },
      show,
      ({ wasStopped, seconds }) => `${wasStopped ? "Stopped after" : "Finished in"} ${seconds.toFixed(1)} s.`,
    );
  }

  /** Plays one game of a map, and leaves the report on the page. */
  async #play(bot: NamedBot, scenario: ScenarioData): Promise<Replay> {
    let replay: Replay | undefined;
    await run(this.#engine, bot, requestFor({ kind: "game", scenario }), new AbortController().signal, (update) => {
      if (update.kind === "game") replay = update.replay;
    });
    const blame = blameInDiagnoses(replay?.diagnoses ?? []);
    if (blame && bot === this.#bot) this.#mark(blame);
    return replay as Replay;
  }

  /** Empties the tab, and makes it that of `bot`. */
  #clear(bot?: Bot): void {
    for (const id of ["offer", "status", "change", "notes", "problem", "diagnoses", "report", "shown-game"]) {
      byId(id).replaceChildren();
    }
    byId("other-ways").hidden = true;
    this.#bot = bot;
    this.#mark(undefined);
    showTab("results");
  }

  /** `show` gets the updates that only its task has. With the last, it returns what the run has found. */
  async #run(
    task: Task,
    show: (update: RunUpdate) => Found | undefined,
    summarise: (summary: RunSummary) => string,
  ): Promise<void> {
    const [{ bot, key }, stop] = [this.#workbench, new AbortController()];
    let began = performance.now();
    this.#clear(bot);
    this.#setRunning(stop);
    showProgress("Starting the bot…");
    bringIntoView(byId("games"));
    try {
      await run(this.#engine, bot, requestFor(task), stop.signal, (update) => {
        if (update.kind === "loading") {
          const percent = Math.floor(update.share * 100);
          showProgress(
            percent < 100 ? `Loading Python, only this once: ${percent}%` : "Starting the bot…",
            update.share,
          );
          began = performance.now();
        } else if (update.kind === "progress") {
          showProgress(`${update.done} of ${update.total} ${update.unit}`, update.done / update.total);
        } else if (update.kind === "diagnosing") {
          showProgress("Looking for the cause…");
        } else if (update.kind === "repairing") {
          showProgress("Trying small changes to the code…");
          this.#mark(blameInDiagnoses(update.diagnoses));
        } else if (update.kind === "note") {
          showNote(update.text);
        } else if (update.kind === "machine_is_busy") {
          showNote(BUSY_MACHINE);
        } else if (update.kind === "bot_is_for_other_episode") {
          const episode = bot.episode === 1 ? 2 : 1;
          this.#offer(`Switch to episode ${episode}`, { episode }, task);
        } else {
          const found = show(update);
          if (!found || stop.signal.aborted) return;
          const sameRuns = `${task.kind} ${bot.episode} ${key}`;
          byId("change").textContent = this.#lastRuns.add(sameRuns, { ...found, code: bot.code });
        }
      });
      const seconds = (performance.now() - began) / 1000;
      byId("status").textContent = summarise({ wasStopped: stop.signal.aborted, seconds });
    } catch (error) {
      byId("status").textContent = stop.signal.aborted ? "Stopped." : "The bot could not be run.";
      if (!stop.signal.aborted) this.#showFailure(bot, error, task);
    } finally {
      this.#setRunning(undefined);
      // A user who has gone on to edit, or to another tab, is left in peace.
      if (!this.#isOld && !byId("results").hidden) bringIntoView(byId("games"));
    }
  }

  /** The line of a syntax error means nothing if the whole bot is in another language. */
  #showFailure(bot: NamedBot, error: unknown, task: Task): void {
    const message = messageOf(error);
    const isSyntaxError = /^(Syntax|Indentation)Error/m.test(message);
    const [foreign, better] = isSyntaxError ? [foreignLanguage(bot), betterLanguage(bot)] : [];
    if (foreign) {
      byId("problem").textContent = `This code looks like ${foreign}, which cannot run here. ${OUR_LANGUAGES}`;
      showOtherWays({ ...bot, language: foreign });
    } else if (better) {
      const [chosen, fitting] = [bot.language, better].map((it) => LANGUAGES[it].name);
      byId("problem").textContent = `This code looks like ${fitting}, but Language is set to ${chosen}.`;
      this.#offer(`Switch to ${fitting}`, { language: better }, task);
    } else {
      byId("problem").textContent = message;
      this.#mark(blameInError(message));
      if (error instanceof BrowserLimit) showOtherWays({ ...bot, language: LANGUAGES[bot.language].name });
      else if (isSyntaxError) showOtherWays({ ...bot, language: undefined });
    }
  }

  /** A run that is going on keeps its place on the tab. */
  #showOtherLanguage(source: Source): void {
    if (!this.#stop) this.#clear();
    byId("problem").textContent = `That file is in ${source.language}, which cannot run here. ${OUR_LANGUAGES}`;
    showOtherWays(source);
    showTab("results");
    bringIntoView(byId("games"));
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

type Found = Omit<Outcome, "code">;
type RunSummary = { wasStopped: boolean; seconds: number };

function requestFor(task: Task): { task: Task; timeout: string } {
  return { task, timeout: byId("timeout").value };
}

function showNote(text: string): void {
  const isNew = [...byId("notes").children].every((note) => (note as HTMLElement).dataset.text !== text);
  if (isNew) prose(byId("notes"), "p", text, "notice").dataset.text = text;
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
