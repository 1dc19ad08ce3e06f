// From a screen to elements. It has no rule of whist.
import { list, word } from "./words.js";

export const $ = selector => document.querySelector(selector);

// Strings become text nodes, so a name is never read as HTML.
export function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children.filter(Boolean));
  return made;
}
const withRedCards = line => line.split(/(\w*[♥♦])/).map((part, at) => at % 2 ? element("mark", {}, part) : part);
const items = lines => lines.map(line => element("li", {}, ...withRedCards(line)));
const classes = flags => Object.keys(flags).filter(name => flags[name]).join(" ");
const isRed = text => /[♥♦]/.test(text);

// An empty list takes its heading away with it.
export function fillSection(selector, children) {
  $(selector).replaceChildren(...children);
  $(selector).parentElement.hidden = !children.length;
}

function withData(made, data) {
  Object.assign(made.dataset, data);
  return made;
}

function card(tag, face, flags, properties) {
  const className = classes({ card: true, red: isRed(face.suit), ...flags });
  return withData(element(tag, { className, ariaLabel: face.text, ...properties }, face.rank), { suit: face.suit });
}

const heldCard = face => element("li", {},
  withData(card("button", face, { playable: !face.why }, { ariaDisabled: Boolean(face.why) }), { move: face.move }));

const callButton = ({ move, text, does }) =>
  withData(element("button", { className: classes({ red: isRed(text) }), title: does }, text), { move });

const laid = trick => trick.map(face => card("div", face, { [`at${face.place}`]: true, wins: face.wins }, { role: "img" }));

const seatPlate = ({ name, turn, attacks, away, dealer, call, tricks }, place) =>
  element("div", { className: classes({ seat: true, [`at${place}`]: true, turn, attacks, away }) },
    element("b", { title: name }, name),
    away && element("small", {}, word("absent")),
    dealer && element("small", {}, word("dealer")),
    call ? element("em", {}, call) : tricks !== null && element("small", {}, word("tricks", tricks)));

const seatButton = (text, action, seat) => withData(element("button", {}, text), { action, seat: seat.seat });

const absence = seat => element("div", {}, element("p", {}, word("away", seat.name)),
  element("div", { className: "buttons" },
    seatButton(word("computer"), "dismiss", seat), seatButton(word("new_link"), "invite", seat)));

const heading = screen => [
  screen.deals ? word("deal", screen.deal, screen.deals) : word("target", screen.deal, screen.target),
  screen.doubled && word("doubled"),
  screen.contract,
  screen.contract && word("needed", screen.needed),
  screen.trump,
  screen.turn_up && word("turn_up", screen.turn_up),
].filter(Boolean).join(" · ");

export const winnersOf = screen =>
  screen.winners.length ? word(screen.is_tie ? "tied" : "won", list(screen.winners)) : "";

function status(screen) {
  const mover = screen.seats.find(seat => seat.turn);
  if (mover) return mover === screen.seats[0] ? word(`turn.${screen.phase}`) : word("waiting", mover.name);
  return [winnersOf(screen), screen.result].filter(Boolean).join(" · ");
}

export function draw(screen) {
  $("#game").hidden = false;
  $("#heading").textContent = heading(screen);
  $("#seats").replaceChildren($("#trick"), ...screen.seats.map(seatPlate));
  $("#trick").replaceChildren(...laid(screen.trick));
  $("#trick").hidden = !screen.trick.length;
  $("#status").textContent = status(screen);
  // A seat is offered only while the table waits for it, when no call is there to be pushed aside.
  $("#absent").replaceChildren(...screen.seats.filter(seat => seat.away && seat.turn).map(absence));
  const totals = screen.result && screen.seats.map(seat => `${seat.name} ${seat.total}`).join(" · ");
  $("#shown").replaceChildren(...items([totals && word("standing", totals), screen.settlement, ...screen.shown].filter(Boolean)));
  $("#calls").replaceChildren(...screen.calls.map(callButton));
  $("#hand").replaceChildren(...screen.hand.map(heldCard));
  $("#hand").hidden = Boolean(screen.result);

  $("#hint").hidden = $("#confirm").hidden = Boolean(screen.result);
  $("#hint").disabled = !screen.seats[0].turn;
  $("#claim").hidden = !(screen.can_claim || screen.can_concede);
  $("#claim").textContent = word(screen.can_claim ? "claim" : "end");
  $("#review").hidden = $("#next").hidden = !screen.result;
  $("#review").disabled = !screen.trump;
  $("#next").textContent = word(screen.winners.length ? "rematch" : "next");

  $("#totals").replaceChildren(...screen.seats.map(seat =>
    element("tr", {}, element("td", {}, seat.name), element("td", {}, String(seat.total)))));
  $("#scores").replaceChildren(...items(screen.scores));
  fillSection("#previous", laid(screen.previous));
  fillSection("#auction", items(screen.auction));
  fillSection("#invitations", screen.seats.filter(seat => seat.computer).map(seat => seatButton(seat.name, "invite", seat)));
}

export async function present(about, parts, copy) {
  const copied = copy && await navigator.clipboard?.writeText(copy).then(() => word("copied"), () => "");
  $("#about").textContent = `${about} ${copied || ""}`;
  $("#lines").replaceChildren(...parts);
  Object.assign($("textarea"), { value: copy ?? "", hidden: !copy });
  $("dialog").showModal();
  $("textarea").setSelectionRange(0, 0);
  $("dialog").scrollTop = $("textarea").scrollTop = 0;
}

export const reviewParts = ({ hands, tricks, best, at_claim }) => [
  element("ul", {}, ...items(hands)),
  element("p", {}, best && word("best", best)),
  element("ol", {}, ...tricks.map(([trick, ...mistakes]) =>
    element("li", {}, ...withRedCards(trick), element("ul", {}, ...items(mistakes))))),
  element("p", {}, at_claim && word("at_claim", at_claim)),
];
