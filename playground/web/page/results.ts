// The Results tab: it runs the bot, and shows what comes back as it comes.

import { append, download } from "../../../report/pages/dom.js";
import { showFindings } from "../../../report/pages/findings.js";
import { counted } from "../../../report/pages/numbers.js";
import { showReplay } from "../../../report/pages/replay.js";
import type { Job, Order, Replay } from "../engine.ts";
import { blameInGame, blameInTrace } from "./blame.ts";
import type { Bot } from "./bot.ts";
import { byId, messageOf, randomSeed, showTab } from "./elements.ts";
import { type EngineFile, type News, run } from "./run.ts";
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
    const won = () => games.filter((game) => game.verdict === "won").length;
    const show = (news: News) => {
      if (news.kind !== "game") return;
      const game = news.replay;
      byId("report").replaceChildren(list);
      const button = append(append(list, "li"), "button");
      append(button, "span", `${game.name}, ${game.size.join("x")}`);
      append(button, "span", game.outcome, `badge ${game.verdict === "won" ? "good" : "bad"}`);
      button.onclick = () => {
        for (const other of list.querySelectorAll("button"))
          other.setAttribute("aria-current", String(other === button));
        this.#showGame(bot, game);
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
    const show = (news: News) => {
      if (news.kind === "game") {
        byId("status").textContent = "It loses this game. Looking for a smaller one…";
        this.#showGame(bot, news.replay);
      } else if (news.kind === "findings") {
        byId("shown-game").replaceChildren();
        showFindings(byId("report"), news.findings, {
          onReplay: (game) => this.#workbench.mark(bot, blameInGame(game)),
          play: (building, [x, y]) => this.#play(bot, { ...building, bombs: [[x, y, x, y]] }),
        });
        const smallest = news.findings.replays[news.findings.losses[0]?.link.replay ?? -1];
        this.#workbench.mark(bot, smallest && blameInGame(smallest));
        const button = append(append(byId("report"), "p"), "button", "Download the result as JSON", "json");
        button.onclick = () => download("hunt.json", `${news.json}\n`);
      }
    };
    return this.#run(bot, { kind: "hunt", seed }, show, ({ wasStopped, games, seconds }) => {
      return `${wasStopped ? "Stopped after" : "Played"} ${counted(games, "game")} in ${seconds.toFixed(1)} s.`;
    });
  }

  /** One game of a map, beside the report and not in its place. */
  async #play(bot: Bot, order: Order): Promise<Replay> {
    let replay: Replay | undefined;
    await run(this.#engine, bot, { kind: "game", order }, new AbortController().signal, (news) => {
      if (news.kind === "game") replay = news.replay;
    });
    return replay as Replay;
  }

  #showGame(bot: Bot, game: Replay): void {
    showReplay(byId("shown-game"), game, { turn: game.why?.turn });
    this.#workbench.mark(bot, blameInGame(game));
  }

  async #run(bot: Bot, job: Job, show: (news: News) => void, sumUp: (ending: Ending) => string): Promise<void> {
    const stop = new AbortController();
    let began = performance.now();
    for (const id of ["status", "notes", "problem", "report", "shown-game"]) byId(id).replaceChildren();
    this.#workbench.mark(bot, undefined);
    this.#setRunning(stop);
    showTab("results");
    byId("tabs").scrollIntoView({ block: "nearest" });
    showProgress("Starting…");
    try {
      const games = await run(this.#engine, bot, job, stop.signal, (news) => {
        if (news.kind === "loading") {
          showProgress(
            news.share < 1 ? `Loading Python, only this once: ${Math.floor(news.share * 100)}%` : "Starting…",
            news.share,
          );
          began = performance.now();
        } else if (news.kind === "progress") {
          showProgress(`${news.done} of ${news.total} ${news.unit}`, news.done / news.total);
        } else if (news.kind === "note") {
          byId("notes").append(news.text);
        } else {
          show(news);
        }
      });
      const seconds = (performance.now() - began) / 1000;
      byId("status").textContent = sumUp({ wasStopped: stop.signal.aborted, games, seconds });
    } catch (error) {
      byId("status").textContent = stop.signal.aborted ? "Stopped." : "The bot could not be run.";
      if (!stop.signal.aborted) byId("problem").textContent = messageOf(error);
      this.#workbench.mark(bot, blameInTrace(messageOf(error)));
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

type Ending = { wasStopped: boolean; games: number; seconds: number };

function showProgress(text: string, share?: number): void {
  byId("doing").textContent = text;
  if (share === undefined) byId("progress").removeAttribute("value");
  else byId("progress").setAttribute("value", String(share));
}
