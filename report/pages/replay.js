// The replay's text and controls.

const LAST = game.turns.length - 1;
const WHOLE = [0, 0, W, H];
const calm = matchMedia("(prefers-reduced-motion: reduce)");

let current = 0;
let view = WHOLE;
let animation = 0;
let player = 0;

/**
 * The region with room around it, and the jump too if that is near.
 * @param {number} index
 * @returns {Box}
 */
function viewOf(index) {
  if (!byId("zoom").checked || index === 0) return WHOLE;
  const { bounds, target } = game.turns[index];
  const [left, top, right, bottom] = bounds;
  const size = Math.max(right - left, bottom - top);
  const room = Math.max(3, size / 3);
  const box = [left - room, top - room, right + room, bottom + room];
  const [x, y] = target ?? [left, top];
  if (Math.max(left - x, x - right, top - y, y - bottom) < Math.max(8, size * 1.5)) {
    box.splice(0, 4, Math.min(box[0], x), Math.min(box[1], y), Math.max(box[2], x + 1), Math.max(box[3], y + 1));
  }
  return box.map((at, side) => clamp(at, 0, side % 2 ? H : W));
}

/** @param {Box} goal */
function glideTo(goal) {
  const [from, began] = [view, performance.now()];
  cancelAnimationFrame(animation);
  const step = () => {
    const progress = calm.matches ? 1 : Math.min(1, (performance.now() - began) / 350);
    const left = (1 - progress) ** 3;
    view = goal.map((at, side) => at + (from[side] - at) * left);
    draw(current, view);
    if (progress < 1) animation = requestAnimationFrame(step);
  };
  step();
}

/** @param {number} index */
function show(index) {
  current = clamp(index, 0, LAST);
  const { clue, answer, count, bounds, stderr, ms } = game.turns[current];
  const time = ms == null ? "" : `, in ${ms.toFixed(1)} ms`;
  const said =
    current === LAST ? [game.outcome] : [`Clue: ${clue}`, `Answer: ${answer?.slice(0, 60) ?? "none"}${time}`];
  byId("turn").textContent = current === LAST ? "The end" : `Turn ${current + 1} of ${LAST}`;
  byId("facts").textContent = [
    ...said,
    `${count.toLocaleString("en")} ${count === 1 ? "window" : "windows"} possible`,
    `x ${span(bounds[0], bounds[2])}, y ${span(bounds[1], bounds[3])}`,
  ].join("\n");
  byId("stderr").textContent = stderr ?? "";
  byId("scrub").value = String(current);
  for (const [number, row] of rows.entries()) row.setAttribute("aria-current", String(number === current));
  byId("log").scrollTop = (rows[current] ?? rows.at(-1))?.offsetTop - byId("log").clientHeight / 2;
  glideTo(viewOf(current));
}

function pause() {
  clearInterval(player);
  player = 0;
  byId("play").textContent = "Play";
}

function togglePlay() {
  if (player) return pause();
  byId("play").textContent = "Pause";
  player = window.setInterval(advance, 900);
  if (current === LAST) show(0);
  else advance();
}

function advance() {
  show(current + 1);
  if (current === LAST) pause();
}

/** @param {number} index */
function go(index) {
  pause();
  show(index);
}

const rows = game.turns.slice(0, LAST).map(({ clue, count, answer, ms, stderr }, index) => {
  const row = append(byId("turns"), "tr");
  const mistake = index + 1 === game.why?.turn;
  const mark = mistake ? "◀ here" : stderr ? "stderr" : "";
  for (const text of [index + 1, clue, count.toLocaleString("en"), answer ?? "none", ms?.toFixed(1), mark]) {
    append(row, "td", text);
  }
  row.classList.toggle("mistake", mistake);
  row.onclick = () => go(index);
  return row;
});

document.title = `${game.name ?? "Replay"}: ${game.outcome}`;
byId("name").textContent = game.name ?? "Replay";
byId("outcome").textContent = game.outcome;
byId("outcome").classList.toggle("won", game.verdict === "won");
byId("game").textContent = game.game;
byId("why").textContent = game.why?.text ?? "";
byId("warning").textContent = game.warning && `Warning: ${game.warning}.`;
byId("stderr").hidden = !game.turns.some(({ stderr }) => stderr);
byId("cut-key").hidden = game.episode === 1;
byId("bomb-key").hidden = !game.bomb_known;
byId("scrub").max = String(LAST);

byId("back").onclick = () => go(current - 1);
byId("next").onclick = () => go(current + 1);
byId("play").onclick = togglePlay;
byId("why").onclick = () => go((game.why?.turn ?? 1) - 1);
byId("scrub").oninput = () => go(Number(byId("scrub").value));
byId("zoom").onchange = () => show(current);
addEventListener("resize", () => draw(current, view));
addEventListener("keydown", (event) => {
  /** @type {Record<string, () => void>} */
  const actions = {
    ArrowLeft: () => go(current - 1),
    ArrowRight: () => go(current + 1),
    Home: () => go(0),
    End: () => go(LAST),
    " ": togglePlay,
    z: () => byId("zoom").click(),
  };
  const action = actions[event.key];
  // Space belongs to a button or a checkbox that has the focus.
  const taken = event.key === " " && document.activeElement?.matches("button, #zoom");
  if (!action || taken || event.ctrlKey || event.metaKey || event.altKey) return;
  event.preventDefault();
  action();
});
show(0);
