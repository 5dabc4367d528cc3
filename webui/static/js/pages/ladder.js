// Puzzles that get harder after one that was solved at once, and easier after one that was hard.

import { LessonHead } from "../lessons/head.js";
import { course, learning, loadProgress, MOST_STARS, saveProgress } from "../lessons/progress.js";
import { Task } from "../lessons/task.js";
import { html } from "../lib/html.js";
import { _ } from "../lib/i18n.js";
import { newSeed } from "../lib/seeds.js";
import { mount, Store } from "../lib/store.js";
import { Frame } from "../ui/frame.js";

/** The puzzle on the screen. Once it is solved, the saved progress already has the next. */
const store = new Store({ rung: 1, puzzle: 0 });

function showSaved() {
  const { rung = 1, puzzle = 0 } = learning.state.progress ?? {};
  store.set({ rung: Math.min(rung, course.rungs), puzzle });
}

/** @param {number} stars */
function climb(stars) {
  const change = stars === MOST_STARS ? 1 : stars === 1 ? -1 : 0;
  const rung = Math.max(1, Math.min(course.rungs, store.state.rung + change));
  saveProgress({ rung, puzzle: newSeed() });
}

mount(store, ({ rung, puzzle }) => {
  const step = puzzle > 0 && _("Step %(number)s of %(most)s", { number: rung, most: course.rungs });
  const head = html`<${LessonHead} title=${_("Puzzle ladder")}><p class="badge" id="rung">${step}</p><//>`;
  return html`
    <${Frame} tools=${head}>
      <main class="page lesson">
        ${puzzle > 0 && html`<${Task} key=${puzzle} path="ladder/${rung}/${puzzle}" onSolved=${climb} onNext=${showSaved} />`}
      </main>
    <//>`;
});

await loadProgress();
if (!learning.state.progress?.puzzle) await saveProgress({ puzzle: newSeed() });
showSaved();
