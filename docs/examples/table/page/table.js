// What a seated player's taps and keys do. A move is first chosen, and then confirmed.
import { $, draw, present, reviewParts } from "./drawing.js";
import { explain, pause, post, watch } from "./network.js";
import { word } from "./words.js";

const DOUBLE_TAP = 450;  // Milliseconds.
const PATIENCE_FOR_A_REVIEW = 60000;
let secret, shown, chosen, isBusy = false, quietUntil = 0;

const note = text => { $("#note").textContent = text; };
const choices = () => [...document.querySelectorAll("[data-move]")];
const offer = move => [...shown.hand, ...shown.calls].find(each => each.move === move);
const hush = () => { quietUntil = performance.now() + DOUBLE_TAP; };

function choose(move) {
  chosen = move;
  for (const button of choices()) button.ariaPressed = button.dataset.move === move;
  $("#confirm").disabled = !move;
  $("#confirm").textContent = word("confirm");
  note(offer(move)?.does ?? "");
}

function show(screen) {
  const isNew = screen.token !== shown?.token, focused = document.activeElement;
  shown = screen;
  draw(screen);
  choose(isNew ? undefined : chosen);
  if (isNew) hush();  // Something else may now be under a finger that was on its way.
  // The keyboard goes to the first choice, unless a dialog has it.
  if (!$("dialog").open && (screen.seats[0].turn || screen.result) && (isNew || !focused.isConnected)) {
    ($("[aria-pressed=true]") ?? $("#calls button, #hand:not([hidden]) .playable, #review:not([hidden])"))
      ?.focus({ preventScroll: true });
  }
}

async function ask(path, fields, patience) {
  const answer = await post(path, secret, { token: shown.token, ...fields }, patience);
  if (!answer.error) return answer;
  note(explain(answer));
}

// A change is sent until it is answered. Its token keeps it from being made twice.
async function change(path, fields) {
  const { token } = shown;
  let answer = await post(path, secret, { token, ...fields });
  while (answer.error === "offline" && shown.token === token) {
    note(word("retrying"));
    await pause();
    answer = await post(path, secret, { token, ...fields });
  }
  if (answer.error && shown.token === token) note(explain(answer));
}

const ACTIONS = {
  async move({ move }, event) {
    const { why, suit } = offer(move);
    const isCardByMouse = suit && event.pointerType === "mouse";  // A mouse does not slip.
    if (why) {
      choose(undefined);
      note(why);
    } else if (move === chosen || isCardByMouse) await change("move", { move });
    else choose(move);
  },
  confirm: () => change("move", { move: chosen }),
  claim: () => change("claim"),
  next: () => change("next"),
  dismiss: ({ seat }) => ask("invite", { seat }),
  report: () => present(word("bug", location.host), [], shown.report),
  async invite({ seat }) {
    const answer = await ask("invite", { seat });
    if (answer) await present(word("link"), [], `${location.origin}${location.pathname}#invite=${answer.secret}`);
  },
  async hint() {
    const answer = await ask("hint");
    const button = choices().find(each => each.dataset.move === answer?.move);
    if (!button) return;
    choose(answer.move);
    note(`${offer(answer.move).text} — ${answer.reason}`);
    button.focus();
  },
  async review() {
    note(word("thinking"));
    const answer = await ask("review", {}, PATIENCE_FOR_A_REVIEW);
    if (!answer) return;
    note("");
    await present(word("reviewed", answer.reviewed), reviewParts(answer));
  },
};

$("#game").onclick = async event => {
  const button = event.target.closest("button");
  if (!button || isBusy || performance.now() < quietUntil) return;
  hush();
  isBusy = true;
  try {
    await ACTIONS[button.dataset.move ? "move" : button.dataset.action ?? button.id](button.dataset, event);
  } finally {
    isBusy = false;
  }
};

$("#table").onkeydown = event => {
  if (event.repeat && event.key === "Enter") event.preventDefault();  // It would confirm, and go on.
  const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  if (step) choices().at((choices().indexOf(event.target) + step) % choices().length)?.focus();
};

// Return only when the seat is no longer this secret's.
export function sitAt(own) {
  secret = own;
  return watch(secret, show, () => { $("#game").hidden = false; note(word("retrying")); });
}
