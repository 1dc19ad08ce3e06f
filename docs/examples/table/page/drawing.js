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

const seatPlate = ({ name, turn, attacks, away, dealer, partner, stand_in, call, tricks, cards }, place) =>
  element("div", { className: classes({ seat: true, [`at${place}`]: true, turn, attacks, away }) },
    element("b", { title: name }, name),
    away && element("small", {}, word("absent")),
    stand_in && element("small", {}, word("stand_in")),
    partner && element("small", { className: "partner" }, word("partner")),
    dealer && element("small", {}, word("dealer")),
    call ? element("em", {}, call) : tricks !== null && element("small", {}, word("tricks", tricks)),
    cards.length && element("div", { className: "open" }, ...cards.map(face => card("div", face, {}, { role: "img" }))));

const seatButton = (text, action, seat) => withData(element("button", {}, text), { action, seat: seat.seat });

const absence = seat => element("div", {}, element("p", {}, word("away", seat.name)),
  element("div", { className: "buttons" },
    seatButton(word("computer"), "relieve", seat), seatButton(word("new_link"), "invite", seat)));

const heading = screen => [
  screen.deals ? word("deal", screen.deal, screen.deals) : word("target", screen.deal, screen.target),
  screen.doubled && word("doubled"),
  screen.contract,
  screen.contract && word(screen.is_exact ? "exactly" : "needed", screen.needed),
  screen.trump,
  screen.turn_up && word("turn_up", screen.turn_up),
  screen.overbid_trou && word("overbid_trou", screen.overbid_trou),
  screen.called && word("called", screen.called),
].filter(Boolean).join(" · ");

const winnersOf = (outcome, when = "") => outcome && word(when + (outcome.is_tie ? "tied" : "won"), list(outcome.winners));

export const isMyTurn = screen => screen.seats[0].turn && !screen.is_watching;

// What is said while nothing is chosen. Anyone may start a rematch, so its first deal says who won.
export const aside = screen =>
  screen.is_watching ? word("watching") : winnersOf(screen.before, "before.") ?? "";

function showIfMore() {
  const { scrollTop, clientHeight, scrollHeight } = $("#choices");
  $("#more").hidden = scrollTop + clientHeight >= scrollHeight - 2;
}
$("#choices").onscroll = showIfMore;
new ResizeObserver(showIfMore).observe($("#choices"));

function status(screen) {
  const mover = screen.seats.find(seat => seat.turn);
  if (mover) return isMyTurn(screen) ? word(`turn.${screen.phase}`) : word("waiting", mover.name);
  return [winnersOf(screen.outcome), screen.result].filter(Boolean).join(" · ");
}

export function draw(screen) {
  $("#game").hidden = false;
  $("#heading").textContent = heading(screen);
  $("#seats").replaceChildren($("#trick"), ...screen.seats.map(seatPlate));
  $("#trick").replaceChildren(...laid(screen.trick));
  $("#trick").hidden = !screen.trick.length;
  $("#status").textContent = status(screen);
  // A seat is offered only while the table waits for it, when no call is there to be pushed aside.
  $("#absent").replaceChildren(...screen.seats.filter(seat => seat.away && seat.turn && !seat.computer).map(absence));
  const totals = screen.result && screen.seats.map(seat => `${seat.name} ${seat.total}`).join(" · ");
  const ending = screen.conceded_by ? word("conceded", screen.conceded_by) : screen.settlement;
  $("#shown").replaceChildren(...items([ending, totals && word("standing", totals)].filter(Boolean)));
  $("#calls").replaceChildren(...screen.calls.map(callButton));
  $("#hand").replaceChildren(...screen.hand.map(heldCard));
  $("#hand").hidden = Boolean(screen.result);

  $("#hint").hidden = $("#claim").hidden = $("#confirm").hidden = Boolean(screen.result);
  $("#hint").disabled = !isMyTurn(screen);
  $("#claim").disabled = !(screen.can_claim || screen.can_concede);
  $("#claim").textContent = word(screen.can_claim ? "claim" : "concede");
  $("#review").hidden = $("#next").hidden = !screen.result;
  $("#review").disabled = !screen.trump;
  $("#next").textContent = word(screen.outcome ? "rematch" : "next");
  $("#earlier").hidden = !screen.can_review;

  $("#totals").replaceChildren(...screen.seats.map(seat =>
    element("tr", {}, element("td", {}, seat.name), element("td", {}, seat.total))));
  $("#scores").replaceChildren(...items(screen.scores));
  fillSection("#previous", laid(screen.previous));
  fillSection("#auction", items(screen.auction));
  fillSection("#invitations", screen.seats.filter(seat => seat.is_free).map(seat => seatButton(seat.name, "invite", seat)));
  showIfMore();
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

const paragraph = text => element("p", {}, ...withRedCards(text || ""));

export function reviewParts({ result, trump, hands, discards, tricks, reviewed, is_shared, best, at_claim }) {
  const skipped = tricks.length - reviewed, isFaultless = reviewed && tricks.every(lines => lines.length === 1);
  return [
    paragraph(`${result} · ${trump}`),
    element("ul", {}, ...items(hands)),
    paragraph(discards.length && word("discards", discards.join(", "))),
    paragraph(is_shared ? word("not_reviewed") : word("best_play")),
    paragraph(!is_shared && skipped && word("skipped", skipped)),
    paragraph(best && word(skipped ? "best_later" : "best", best)),
    paragraph(isFaultless && word(skipped ? "faultless_later" : "faultless")),
    element("ol", {}, ...tricks.map(([trick, ...mistakes], at) =>
      element("li", { className: classes({ skipped: at < skipped }) }, ...withRedCards(trick),
        element("ul", {}, ...items(at < skipped && !is_shared ? [word("unchecked")] : mistakes))))),
    paragraph(at_claim && word("at_claim", at_claim)),
  ];
}
