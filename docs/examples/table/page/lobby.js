// Finding a seat. The browser keeps each of its secrets, and the address says which one a tab is at.
import { $, element, fillSection } from "./drawing.js";
import { explain, insist, post } from "./network.js";
import { sitAt } from "./table.js";
import { lang, list, translate, word } from "./words.js";

const lobby = $("#lobby"), fields = lobby.elements;
const address = new URLSearchParams(location.hash.slice(1));
const KEY = "seat:";
let invitation = address.get("invite"), about, problem;

const capitalised = text => text[0].toUpperCase() + text.slice(1);
const random = () => crypto.getRandomValues(new Uint32Array(8)).join("").padEnd(32, "0");
// A link always leads to the same key, so its seat is found again even if the answer to a join is lost.
let id = (invitation || random()).slice(0, 12);
const sayRetrying = () => { lobby.hidden = false; $("#problem").textContent = word("retrying"); };
const goToSeat = () => location.replace(`#seat=${encodeURIComponent(id)}`);

async function listSeats() {
  const keys = Object.keys(localStorage).filter(key => key.startsWith(KEY));
  const seats = await Promise.all(keys.map(async key => ({ key, ...await post("about", localStorage[key]) })));
  const lines = seats.filter(seat => !seat.error).sort((a, b) => b.table - a.table).map(({ key, game, table, seat, name, others }) =>
    element("li", {}, element("a", { href: `#seat=${encodeURIComponent(key.slice(KEY.length))}` },
      [word("seat", table, capitalised(game), name, seat), ...others].join(" · "))));
  const lost = seats.filter(seat => seat.error === "replaced");
  for (const { key } of lost) localStorage.removeItem(key);
  if (lost.length && !problem) $("#problem").textContent = word("replaced");
  fillSection("#mine", lines);
}

function showLobby(refusal) {
  problem = refusal;
  if (["no_seat", "replaced"].includes(refusal?.error)) {
    invitation = null;
    id = random().slice(0, 12);
    history.replaceState(null, "", location.pathname);
  }
  $("#game").hidden = true;
  lobby.hidden = false;
  $("#choice").hidden = Boolean(invitation);
  $("#invitation").textContent = invitation && about?.game ? word("invited", capitalised(about.game), list(about.others)) : "";
  $("#problem").textContent = refusal ? explain(refusal) : "";
  listSeats();
}

// The secret is kept before it is sent, and is sent until it is answered.
lobby.onsubmit = async event => {
  event.preventDefault();
  if (fields.sit.disabled) return;
  fields.sit.disabled = true;
  const entry = { game: fields.game.value, name: fields.player.value, secret: localStorage[KEY + id] ??= random() };
  const answer = await insist(sayRetrying, invitation ? "join" : "start", invitation, entry);
  if (!answer.error) return goToSeat();
  fields.sit.disabled = false;
  showLobby(answer);
};
fields.lang.onchange = async () => {
  translate(fields.lang.value);
  if (invitation) about = await post("about", invitation);  // The server names the game.
  showLobby(problem);
};
onhashchange = () => location.reload();

fields.lang.value = lang;
translate();
if (address.has("seat")) showLobby(await sitAt(localStorage[KEY + address.get("seat")] ?? ""));
else if (invitation === null) showLobby();
else {
  about = await insist(sayRetrying, "about", invitation);
  if (about.error === "no_seat" && localStorage[KEY + id]) goToSeat();
  else showLobby(about.error ? about : undefined);
}
