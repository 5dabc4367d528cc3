// One stage of the lessons, task by task.

import { LessonHead } from "../lessons/head.js";
import {
  course,
  GAME,
  learning,
  loadProgress,
  saveProgress,
  starsOf,
  withStars,
} from "../lessons/progress.js";
import { Task } from "../lessons/task.js";
import { html } from "../lib/html.js";
import { _ } from "../lib/i18n.js";
import { openPage } from "../lib/paths.js";
import { shell } from "../lib/shell.js";
import { mount, Store, useStore } from "../lib/store.js";
import { Frame } from "../ui/frame.js";

const index = course.stages.findIndex(({ name }) => name === shell.details.stage);
const stage = course.stages[index];
const store = new Store({ number: 0 });

/** @param {number} number */
function show(number) {
  // So that a reload comes back to this task.
  history.replaceState(null, "", `#${number}`);
  store.set({ number });
}

function goOn() {
  const following = course.stages[index + 1];
  if (store.state.number < stage.tasks) show(store.state.number + 1);
  else openPage(`/learn/${following?.name ?? GAME}`);
}

/** @param {{ number: number }} props */
function Dots({ number }) {
  const { progress } = useStore(learning);
  const dots = starsOf(stage, progress).map(
    (stars, at) => html`<i class="${stars ? "done" : ""} ${at + 1 === number ? "now" : ""}" />`,
  );
  const label = _("Task %(number)s of %(most)s", { number, most: stage.tasks });
  return html`<span class="dots" role="img" aria-label=${label}>${dots}</span>`;
}

mount(store, ({ number }) => {
  const key = `${stage.name}/${number}`;
  const head = html`<${LessonHead} title=${_(stage.title)}><${Dots} number=${number} /><//>`;
  return html`
    <${Frame} tools=${head}>
      <main class="page lesson">
        ${
          number > 0 &&
          html`
          <${Task} key=${key} path="lessons/${key}" startsHelped=${index === 0 && number === 1}
            onSolved=${(/** @type {number} */ stars) => saveProgress(withStars(key, stars))} onNext=${goOn} />`
        }
      </main>
    <//>`;
});

await loadProgress();
const asked = Math.floor(Number(location.hash.slice(1)));
const firstUndone = starsOf(stage, learning.state.progress).indexOf(0) + 1;
show(asked >= 1 && asked <= stage.tasks ? asked : firstUndone || 1);
