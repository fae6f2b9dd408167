// The Results tab: it runs the bot, and shows what comes back as it comes.

import { append, button, download, setProse } from "../../../report/pages/dom.js";
import { showReport } from "../../../report/pages/report.js";
import type { Task } from "../../bindings/Task.ts";
import type { Update } from "../../bindings/Update.ts";
import { type Bot, isSameBot, LANGUAGES } from "./bot.ts";
import type { NamedBot } from "./bot-list.ts";
import type { Blame } from "./editor.ts";
import { bringIntoView, byId, messageOf, randomSeed, showTab } from "./elements.ts";
import { betterLanguage, foreignLanguage } from "./other-language.ts";
import { type Source, showOtherWays } from "./other-ways.ts";
import { BrowserLimit, type EngineFile, run } from "./run.ts";
import { LastRuns } from "./since-last-run.ts";
import type { Workbench } from "./workbench.ts";

const OUR_LANGUAGES = "The playground runs only Python and JavaScript.";
const SAVE_AS_UTF_8 = "A character could not be read, so save the file as UTF-8, and open it again.";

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
    byId("test").onclick = () => this.#run("test");
    byId("hunt").onclick = () => this.#run("hunt");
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

  /** Empties the tab, and makes it that of `bot`. */
  #clear(bot?: Bot): void {
    for (const id of ["offer", "status", "change", "notes", "problem", "report", "tests"]) byId(id).replaceChildren();
    byId("other-ways").hidden = true;
    this.#bot = bot;
    this.#mark(undefined);
    showTab("results");
  }

  async #run(task: Task): Promise<void> {
    const [{ bot, key }, stop, began] = [this.#workbench, new AbortController(), performance.now()];
    const seed = byId("seed").value.trim() || String(randomSeed());
    const settings = { task, seed, seconds: byId("seconds").value, timeout: byId("timeout").value };
    this.#clear(bot);
    this.#setRunning(stop);
    bringIntoView(byId("games"));
    try {
      await run(this.#engine, bot, settings, stop.signal, (update) => this.#show(update, bot, task));
      const wasStopped = stop.signal.aborted;
      const seconds = ((performance.now() - began) / 1000).toFixed(1);
      const huntStatus = `${wasStopped ? "Stopped after" : "Finished in"} ${seconds} s.`;
      byId("status").textContent = task === "hunt" ? huntStatus : testStatus(wasStopped);
      const outcome = { code: bot.code, score: score(), ...dataOf("h1"), ...dataOf(".diagnosis") };
      if (!wasStopped) byId("change").textContent = this.#lastRuns.add(`${task} ${bot.episode} ${key}`, outcome);
    } catch (error) {
      byId("status").textContent = stop.signal.aborted ? "Stopped." : "The bot could not be run.";
      if (!stop.signal.aborted) this.#showFailure(bot, error, task);
    } finally {
      this.#setRunning(undefined);
      // A user who has gone on to edit, or to another tab, is left in peace.
      if (!this.#isOld && !byId("results").hidden) bringIntoView(byId("games"));
    }
  }

  #show(update: Update, bot: Bot, task: Task): void {
    if (update.kind === "progress") {
      byId("doing").textContent = update.text;
      if (update.share === null) byId("progress").removeAttribute("value");
      else byId("progress").setAttribute("value", String(update.share));
    } else if (update.kind === "note") {
      setProse(append(byId("notes"), "p", "", "notice"), update.text);
    } else if (update.kind === "game") {
      showReport(append(byId("tests"), "li"), update.view);
    } else if (update.kind === "bot_is_for_other_episode") {
      const episode = bot.episode === 1 ? 2 : 1;
      this.#offer(`Switch to episode ${episode}`, { episode }, task);
    } else {
      showReport(byId("report"), update.view);
      const { line, label = "" } = dataOf(".diagnosis");
      this.#mark(line ? { line: Number(line), text: label } : undefined);
      if (update.json === null) return;
      // A hunt's report tells of the games that were listed.
      if (task === "hunt") byId("tests").replaceChildren();
      const save = () => download(task === "hunt" ? "hunt.json" : "tests.jsonl", `${update.json}\n`);
      button(append(byId("report"), "p"), "Download the result as JSON", save).className = "json";
    }
  }

  /** The line of a syntax error means nothing if the whole bot is in another language, or another encoding. */
  #showFailure(bot: NamedBot, error: unknown, task: Task): void {
    const message = messageOf(error);
    const blame = blameInError(message);
    const isSyntaxError = /^(Syntax|Indentation)Error/m.test(message);
    const [foreign, better] = isSyntaxError ? [foreignLanguage(bot), betterLanguage(bot)] : [];
    if (
      bot.code.includes("\0") ||
      (isSyntaxError && bot.code.split("\n")[(blame?.line ?? 0) - 1]?.includes("\uFFFD"))
    ) {
      byId("problem").textContent = `${SAVE_AS_UTF_8}\n${message}`;
      this.#mark(blame);
    } else if (foreign) {
      byId("problem").textContent = `This code looks like ${foreign}, which cannot run here. ${OUR_LANGUAGES}`;
      showOtherWays({ ...bot, language: foreign });
    } else if (better) {
      const [chosen, fitting] = [bot.language, better].map((it) => LANGUAGES[it].name);
      byId("problem").textContent = `This code looks like ${fitting}, but Language is set to ${chosen}.`;
      this.#offer(`Switch to ${fitting}`, { language: better }, task);
    } else {
      byId("problem").textContent = message;
      this.#mark(blame);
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
      byId(task).click();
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

/** What the referee has noted on a part of its report: a hunt's `chance`, or a diagnosis's `kind`, `line` and `label`. */
function dataOf(selector: string): DOMStringMap {
  return byId("report").querySelector<HTMLElement>(selector)?.dataset ?? {};
}

/** Such as "6 of 7", for the games that are listed. */
function score(): string {
  return `${byId("tests").querySelectorAll(".good").length} of ${byId("tests").children.length}`;
}

function testStatus(wasStopped: boolean): string {
  if (wasStopped) return `Stopped: ${score()} won.`;
  if (byId("tests").querySelector(".bad")) return `${score()} won. Choose a test to watch its game.`;
  return `${score()} won. The hidden tests are others: try Find a lost game.`;
}

/**
 * A run that fails has no diagnosis, and so only its error to go by.
 * Python lists the innermost call last, and JavaScript first.
 */
function blameInError(error: string): Blame | undefined {
  const call = [...error.matchAll(/File "bot\.py", line (\d+)/g)].at(-1) ?? error.match(/^ +at bot\.js:(\d+)$/m);
  return call ? { line: Number(call[1]), text: "the run stopped on this line" } : undefined;
}
