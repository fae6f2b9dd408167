// The Results tab: it runs the bot, and shows what comes back as it comes.

import { showDiagnoses } from "../../../report/pages/diagnosis.js";
import { append, download } from "../../../report/pages/dom.js";
import { showFindings } from "../../../report/pages/findings.js";
import { counted } from "../../../report/pages/numbers.js";
import { showReplay } from "../../../report/pages/replay.js";
import type { Replay, ScenarioData, Task } from "../types.ts";
import { blameInDiagnoses, blameInStartError } from "./blame.ts";
import type { Bot } from "./bot.ts";
import { byId, messageOf, randomSeed, showTab } from "./elements.ts";
import { type EngineFile, type RunUpdate, run } from "./run.ts";
import type { Workbench } from "./workbench.ts";

export class Results {
  readonly #engine: EngineFile;
  readonly #workbench: Workbench;
  /** Set while a run goes on. */
  #stop?: AbortController;

  constructor(engine: EngineFile, workbench: Workbench) {
    this.#engine = engine;
    this.#workbench = workbench;
    byId("test").onclick = () => this.#test();
    byId("hunt").onclick = () => this.#hunt();
    byId("stop").onclick = () => this.#stop?.abort();
    addEventListener("keydown", ({ key, ctrlKey, metaKey, shiftKey }) => {
      if (key === "Enter" && (ctrlKey || metaKey)) byId(shiftKey ? "hunt" : "test").click();
    });
  }

  #test(): Promise<void> {
    const { bot } = this.#workbench;
    const list = Object.assign(document.createElement("ul"), { className: "tests" });
    const games: Replay[] = [];
    const jsonLines: string[] = [];
    const won = () => games.filter((game) => game.verdict === "won").length;
    const show = (update: RunUpdate) => {
      if (update.kind === "diagnoses") {
        showDiagnoses(byId("diagnoses"), update.diagnoses);
        this.#workbench.mark(bot, blameInDiagnoses(update.diagnoses));
      }
      if (update.kind !== "game") return;
      const game = update.replay;
      if (games.length === 0) {
        byId("report").append(list);
        offerJson("tests.jsonl", jsonLines);
      }
      jsonLines.push(update.json);
      const button = append(append(list, "li"), "button");
      // Episode 2's tests have their size in their name.
      append(button, "span", game.episode === 1 ? `${game.name}, ${game.size.join("x")}` : `${game.name}`);
      append(button, "span", game.outcome, `badge ${game.verdict === "won" ? "good" : "bad"}`);
      button.onclick = () => {
        for (const other of list.querySelectorAll("button"))
          other.setAttribute("aria-current", String(other === button));
        showGame(game);
      };
      if (game.verdict !== "won" && won() === games.length) button.click();
      games.push(game);
    };
    return this.#run(bot, { kind: "test" }, show, ({ wasStopped }) => {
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
        byId("status").textContent = "It loses this game. Looking for a smaller one…";
        showGame(update.replay);
      } else if (update.kind === "findings") {
        byId("shown-game").replaceChildren();
        showFindings(byId("report"), update.findings, {
          play: (building, [x, y]) => this.#play(bot, { ...building, bombs: [[x, y, x, y]] }),
        });
        this.#workbench.mark(bot, blameInDiagnoses(update.findings.diagnoses));
        offerJson("hunt.json", [update.json]);
      }
    };
    return this.#run(
      bot,
      { kind: "hunt", seed, seconds: byId("seconds").value },
      show,
      ({ wasStopped, games, seconds }) => {
        return `${wasStopped ? "Stopped after" : "Played"} ${counted(games, "game")} in ${seconds.toFixed(1)} s.`;
      },
    );
  }

  /** Plays one game of a map, and leaves the report on the page. */
  async #play(bot: Bot, scenario: ScenarioData): Promise<Replay> {
    let replay: Replay | undefined;
    await run(this.#engine, bot, requestFor({ kind: "game", scenario }), new AbortController().signal, (update) => {
      if (update.kind === "game") replay = update.replay;
    });
    const blame = blameInDiagnoses(replay?.diagnoses ?? []);
    if (blame) this.#workbench.mark(bot, blame);
    return replay as Replay;
  }

  async #run(
    bot: Bot,
    task: Task,
    show: (update: RunUpdate) => void,
    summarise: (summary: RunSummary) => string,
  ): Promise<void> {
    const stop = new AbortController();
    let began = performance.now();
    for (const id of ["status", "notes", "problem", "diagnoses", "report", "shown-game"]) byId(id).replaceChildren();
    this.#workbench.mark(bot, undefined);
    this.#setRunning(stop);
    showTab("results");
    byId("tabs").scrollIntoView({ block: "nearest" });
    showProgress("Starting…");
    try {
      const games = await run(this.#engine, bot, requestFor(task), stop.signal, (update) => {
        if (update.kind === "loading") {
          showProgress(
            update.share < 1 ? `Loading Python, only this once: ${Math.floor(update.share * 100)}%` : "Starting…",
            update.share,
          );
          began = performance.now();
        } else if (update.kind === "progress") {
          showProgress(`${update.done} of ${update.total} ${update.unit}`, update.done / update.total);
        } else if (update.kind === "note") {
          byId("notes").append(update.text);
        } else {
          show(update);
        }
      });
      const seconds = (performance.now() - began) / 1000;
      byId("status").textContent = summarise({ wasStopped: stop.signal.aborted, games, seconds });
    } catch (error) {
      byId("status").textContent = stop.signal.aborted ? "Stopped." : "The bot could not be run.";
      if (!stop.signal.aborted) byId("problem").textContent = messageOf(error);
      this.#workbench.mark(bot, blameInStartError(messageOf(error)));
    } finally {
      this.#setRunning(undefined);
    }
  }

  /** The focus moves between a run's button and Stop, since a disabled button would lose it. */
  #setRunning(stop: AbortController | undefined): void {
    const focused = document.activeElement;
    this.#stop = stop;
    byId("test").disabled = byId("hunt").disabled = Boolean(stop);
    byId("stop").disabled = byId("progress").hidden = byId("doing").hidden = !stop;
    if (focused?.matches("button:disabled")) byId(stop ? "stop" : "hunt").focus({ preventScroll: true });
  }
}

type RunSummary = { wasStopped: boolean; games: number; seconds: number };

function requestFor(task: Task): { task: Task; timeout: string } {
  return { task, timeout: byId("timeout").value };
}

function showGame(game: Replay): void {
  showReplay(byId("shown-game"), game, { turn: game.why?.turn });
}

function offerJson(name: string, lines: string[]): void {
  const button = append(append(byId("report"), "p"), "button", "Download the result as JSON", "json");
  button.onclick = () => download(name, `${lines.join("\n")}\n`);
}

function showProgress(text: string, share?: number): void {
  byId("doing").textContent = text;
  if (share === undefined) byId("progress").removeAttribute("value");
  else byId("progress").setAttribute("value", String(share));
}
