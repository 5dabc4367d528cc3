// One task: a sentence, a board to move on, and what came of the try.

import { Board } from "../board/board.js";
import { MoveGuide } from "../board/guide.js";
import { useMoveInput } from "../board/input.js";
import { arrow, marksAt, stepMarks } from "../board/marks.js";
import { post } from "../lib/api.js";
import { html, useEffect, useState } from "../lib/html.js";
import { _, sentences } from "../lib/i18n.js";
import { usePoll } from "../lib/polling.js";
import { attempt } from "../lib/toast.js";
import { Bowls } from "../parts/bowls.js";
import { Button, Icon, StoneIcon } from "../ui/controls.js";
import { shortMove } from "../words/moves.js";
import { UNNAMED } from "../words/names.js";
import { MOST_STARS } from "./progress.js";
import { ReadAloud } from "./read-aloud.js";
import { Stars, starMark } from "./stars.js";

/** A task never changes, so it is asked for again only after a failure. */
const NEVER_MS = 2 ** 30;
/** A child who has made no move by now is offered help too. */
const STUCK_MS = 20_000;

/** @param {Api.ShownMove} solution */
function helpMarks({ move }) {
  return move.from ? arrow(move) : marksAt("change", move.captured);
}

/** @type {(task: Api.ShownTask, step: Api.ShownMove) => string} */
function whatWentWrong({ star, ringed, head_start, options, solution }, { move, score }) {
  if (star) return _("Not on the star yet.");
  if (ringed.length) return _("It is not surrounded yet.");
  const wanted = solution.move;
  const isSamePush = wanted.from && shortMove(wanted) === shortMove(move);
  if (isSamePush && move.captured.length < wanted.captured.length)
    return _("Good push! Next time, tap the green rings too.");
  if (head_start) {
    const [black, white] = [score.black + head_start, score.white + head_start];
    return _("Black has %(black)s and you have %(white)s. That is not enough.", { black, white });
  }
  const other = options.player === "black" ? "white" : "black";
  if (move.prisoners[other] > wanted.prisoners[other])
    return _("Your own stone fell, so White got it.");
  const num = move.prisoners[options.player];
  return num ? _("That takes %(num)s. Can you find more?", { num }) : _("That took nothing.");
}

/**
 * Give it a `key`, so that each task starts afresh.
 * @param {object} props
 * @param {string} props.path Under /api.
 * @param {boolean} [props.startsHelped] The answer is shown from the start, at no cost.
 * @param {(stars: number) => unknown} props.onSolved
 * @param {() => unknown} props.onNext
 */
export function Task({ path, startsHelped, onSolved, onNext }) {
  /** @type {Api.ShownTask | null} */
  const task = usePoll(path, NEVER_MS);
  const [tried, setTried] = useState(/** @type {Api.TaskAttempt | null} */ (null));
  const [misses, setMisses] = useState(0);
  const [isHelped, setHelped] = useState(false);
  const [isStuck, setStuck] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setStuck(true), STUCK_MS);
    return () => clearTimeout(timer);
  }, []);
  const stars = isHelped ? 1 : Math.max(1, MOST_STARS - misses);

  const input = useMoveInput(tried ? null : task?.options, async (move) => {
    /** @type {Api.TaskAttempt | null} */
    const answer = await attempt(post(path, JSON.stringify(move)));
    setTried(answer);
    if (answer?.solved) onSolved(stars);
    else if (answer) setMisses(misses + 1);
    return answer;
  });

  function showMe() {
    setHelped(true);
    setTried(null);
  }

  const marks = task && [
    !tried && marksAt("picked", task.ringed),
    tried ? stepMarks(tried.step) : (isHelped || startsHelped) && helpMarks(task.solution),
  ];
  const sentence = task && _(task.sentence, { num: task.count });
  const wentWrong = task && tried && !tried.solved && whatWentWrong(task, tried.step);
  const outcome =
    task &&
    tried &&
    (tried.solved
      ? html`<p class="solved"><${Stars} earned=${stars} />${_("Well done!")}</p>`
      : html`<p class="notice wait">${wentWrong}</p>`);
  const actions = tried?.solved
    ? html`<${Button} look="primary large" id="next" onClick=${onNext}>${_("Next")}<${Icon} name="next" /><//>`
    : html`
      ${tried && html`<${Button} look="primary large" onClick=${() => setTried(null)}><${Icon} name="turn" />${_("Try once more")}<//>`}
      ${(misses > 0 || (isStuck && !startsHelped)) && !isHelped && !input.choice && html`<${Button} onClick=${showMe}>${_("Show me")}<//>`}`;
  return html`
    <div class="task">
      <div class="asking">
        ${task && html`<${StoneIcon} colour=${task.options.player} />`}
        <h2 id="sentence" aria-live="polite">${sentence}</h2>
        <${ReadAloud} words=${sentences(wentWrong, sentence)} />
      </div>
      <div id="stage">
        <${Board} stones=${tried?.step.after ?? task?.options.board} marks=${marks} input=${input} play=${tried?.step}
          goal=${task?.star && starMark(task.star)} />
      </div>
      <div class="answer">
        ${task && !task.star && !task.ringed.length && html`<${Bowls} prisoners=${tried?.step.prisoners ?? task.prisoners} headStart=${{ black: 0, white: task.head_start }} names=${UNNAMED} />`}
        <div id="outcome" aria-live="polite">${outcome}</div>
        ${input.choice && html`<${MoveGuide} input=${input} names=${UNNAMED} />`}
        <div class="actions">${actions}</div>
      </div>
    </div>`;
}
