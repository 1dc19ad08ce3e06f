// What a seated player's taps and keys do. A move is first chosen, and then confirmed.
import { $, aside, draw, isMyTurn, present, reviewParts } from "./drawing.js";
import { explain, pause, post, watch } from "./network.js";
import { word } from "./words.js";

const DOUBLE_TAP = 450, LATE_TAP = 1500;  // Milliseconds.
const PATIENCE_FOR_A_REVIEW = 60000;
const CLAIM = "claim";  // It is chosen and confirmed, as a move is.
let secret, shown, chosen, lastTap, lastPointer, quiet, isBusy = false;

const note = text => { $("#note").textContent = text; };
// Something else may now be under a finger that was on its way.
const beQuiet = within => { quiet = { within, until: performance.now() + DOUBLE_TAP }; };
const choices = () => [...document.querySelectorAll("[data-move]")];
const offer = move => [...shown.hand, ...shown.calls].find(each => each.move === move);

function choose(move) {
  chosen = move;
  for (const button of choices()) button.ariaPressed = button.dataset.move === move;
  $("#claim").ariaPressed = move === CLAIM;
  $("#confirm").disabled = !move;
  if (move === CLAIM) note(word(shown.can_claim ? "claiming" : "conceding"));
  else note(offer(move)?.does ?? aside(shown));
}

function show(screen) {
  const isNew = screen.token !== shown?.token, focused = document.activeElement;
  // Another seat's move shifts no button, unless it ends the deal or starts one.
  if (isNew && (shown?.seats[0].turn || shown?.result || screen.result)) beQuiet($("#table"));
  shown = screen;
  draw(screen);
  const isStillOffered = chosen === CLAIM ? screen.can_claim || screen.can_concede : !isNew;
  choose(isStillOffered ? chosen : undefined);
  // Next takes the result away from everybody, so it waits longer.
  if (isNew && screen.result) {
    $("#next").ariaDisabled = true;
    setTimeout(() => { $("#next").ariaDisabled = false; }, LATE_TAP);
  }
  // The keyboard goes to the first choice, unless a dialog has it.
  if (!$("dialog").open && (isMyTurn(screen) || screen.result) && (isNew || !focused.isConnected)) {
    const first = screen.result ? "#review:enabled" : "#calls button, .playable";
    ($("[aria-pressed=true]") ?? $(first) ?? $("#next")).focus({ preventScroll: true });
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
    // A mouse does not slip, but the second click of a double one is not meant.
    // Some releases of iOS Safari call a touch's click a mouse's, so its pointerdown must agree.
    const isCardByMouse = suit && event.pointerType === "mouse" && lastPointer === "mouse" && event.detail < 2;
    if (why) {
      choose(undefined);
      note(why);
    } else if (move === chosen || isCardByMouse) await change("move", { move });
    else choose(move);
  },
  async confirm() {
    if (chosen !== CLAIM) return change("move", { move: chosen });
    // Others may move while a concession is on its way. It then goes again, with the new token.
    for (let sent; chosen === CLAIM && sent !== shown.token;) {
      sent = shown.token;
      await change("claim");
    }
  },
  claim: () => choose(chosen === CLAIM ? undefined : CLAIM),
  next: () => $("#next").ariaDisabled === "false" && change("next"),
  relieve: ({ seat }) => ask("relieve", { seat }),
  async invite({ seat }) {
    const answer = await ask("invite", { seat });
    if (answer) await present(word("link"), [], `${location.origin}${location.pathname}#invite=${answer.secret}`);
  },
  async hint() {
    const answer = await ask("hint");
    const button = choices().find(each => each.dataset.move === answer?.move);
    if (!button) return;
    choose(answer.move);
    note(`${offer(answer.move).does} — ${answer.reason}`);
    button.focus();
  },
  async review() {
    note(word("thinking"));
    const answer = await ask("review", {}, PATIENCE_FOR_A_REVIEW);
    if (!answer) return;
    note("");
    await present(word("review"), reviewParts(answer));
  },
};

$("#game").onclick = async event => {
  const button = event.target.closest("button");
  const now = performance.now(), isRepeat = button === lastTap?.button && now < lastTap.at + DOUBLE_TAP;
  if (!button || isRepeat || (now < quiet?.until && quiet.within.contains(button))) return;
  // A report is most wanted while something else hangs.
  if (button.id === "report") return present(word("bug", location.host), [], shown.report);
  if (isBusy) return;
  lastTap = { button, at: now };
  isBusy = true;
  try {
    await ACTIONS[button.dataset.move ? "move" : button.dataset.action ?? button.id](button.dataset, event);
  } finally {
    isBusy = false;
  }
};

$("#game").onpointerdown = event => { lastPointer = event.pointerType; };
$("dialog").onclose = () => beQuiet($("#game"));

$("#table").onkeydown = event => {
  if (event.repeat && event.key === "Enter") event.preventDefault();  // It would confirm, and go on.
  const step = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 }[event.key];
  if (!step || !choices().length) return;
  event.preventDefault();
  choices().at((choices().indexOf(event.target) + step) % choices().length).focus();
};

// Return only when the seat is no longer this secret's, with the reason.
export function sitAt(own) {
  secret = own;
  return watch(secret, show, () => { $("#game").hidden = false; note(word("retrying")); });
}
