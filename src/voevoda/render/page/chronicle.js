"use strict";
const STEP_MS = 2200;
const turns = Array.from(document.querySelectorAll(".turn"));
const last = turns.length - 1;
const [back, play, on, slider, shown, arithmetic, all] =
  ["back", "play", "on", "slider", "shown", "arithmetic", "all"].map(id => document.getElementById(id));
const bar = document.querySelector(".replay");
const page = document.body.classList;
let current = 0;
let timer = null;

function show(number) {
  current = Math.max(0, Math.min(last, number));
  turns.forEach((turn, index) => turn.classList.toggle("shown", index === current));
  slider.value = current;
  shown.value = turns[current].dataset.name;
  slider.setAttribute("aria-valuetext", shown.value);
  // A button that is really disabled would swallow the arrow keys while it has the focus.
  back.setAttribute("aria-disabled", current === 0);
  on.setAttribute("aria-disabled", current === last);
}

function go(number) {
  show(number);
  history.replaceState(null, "", "#" + turns[current].id);
  const isScrolledPast = turns[current].getBoundingClientRect().top < bar.getBoundingClientRect().bottom;
  if (all.checked || isScrolledPast) turns[current].scrollIntoView();
}

function setPlaying(isPlaying) {
  clearInterval(timer);
  timer = isPlaying ? setInterval(advance, STEP_MS) : null;
  page.toggle("playing", isPlaying);
  play.title = isPlaying ? play.dataset.pause : play.dataset.play;
  play.setAttribute("aria-label", play.title);
}

function advance() {
  go(current + 1);
  if (current === last) setPlaying(false);
}

function jump(number) {
  setPlaying(false);
  go(number);
}

function followAddress() {
  show(turns.findIndex(turn => "#" + turn.id === location.hash));
}

function applySwitches() {
  page.toggle("no-arithmetic", !arithmetic.checked);
  page.toggle("one-turn", !all.checked);
}

back.onclick = () => jump(current - 1);
on.onclick = () => jump(current + 1);
slider.oninput = () => jump(Number(slider.value));
play.onclick = () => {
  if (timer !== null) return setPlaying(false);
  go(current === last ? 0 : current + 1);
  turns[current].scrollIntoView();
  setPlaying(current < last);
};
arithmetic.onchange = applySwitches;
all.onchange = () => {
  applySwitches();
  go(current);
};
for (const map of document.querySelectorAll(".map")) {
  map.onclick = () => page.toggle("enlarged");
  map.onkeydown = event => {
    if (event.key === "Enter") map.click();
  };
}
document.onkeydown = event => {
  const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  const isTaken = event.altKey || event.ctrlKey || event.metaKey || event.target.closest("#slider, .grid, .enlarged .map");
  if (step && !isTaken) jump(current + step);
};
window.onhashchange = followAddress;

page.add("scripted");
bar.hidden = false;
applySwitches();
followAddress();
