// Finding a seat. The browser keeps each of its secrets, and the address says which one a tab is at.
import { $, element, fillSection } from "./drawing.js";
import { explain, post } from "./network.js";
import { sitAt } from "./table.js";
import { lang, list, translate, word } from "./words.js";

const lobby = $("#lobby"), fields = lobby.elements;
const address = new URLSearchParams(location.hash.slice(1));
const KEY = "seat:";
let invitation = address.get("invite"), about, problem;

const capitalised = text => text[0].toUpperCase() + text.slice(1);

async function listSeats() {
  const links = await Promise.all(Object.keys(localStorage).filter(key => key.startsWith(KEY)).map(async key => {
    const { error, game, name, people } = await post("about", localStorage[key]);
    if (error === "no_seat") localStorage.removeItem(key);
    if (error) return [];
    const text = [word("seat", name, capitalised(game)), ...people.filter(other => other !== name)].join(" · ");
    return element("li", {}, element("a", { href: `#seat=${key.slice(KEY.length)}` }, text));
  }));
  fillSection("#mine", links.flat());
}

function showLobby(refusal) {
  problem = refusal;
  if (refusal?.error === "no_seat") {
    invitation = null;
    history.replaceState(null, "", location.pathname);
  }
  $("#game").hidden = true;
  lobby.hidden = false;
  $("#choice").hidden = Boolean(invitation);
  $("#invitation").textContent = invitation && about.game ? word("invited", capitalised(about.game), list(about.people)) : "";
  $("#problem").textContent = refusal ? explain(refusal) : "";
  listSeats();
}

lobby.onsubmit = async event => {
  event.preventDefault();
  if (fields.sit.disabled) return;
  fields.sit.disabled = true;
  const answer = await post(invitation ? "join" : "start", invitation, { game: fields.game.value, name: fields.player.value });
  if (answer.error) {
    fields.sit.disabled = false;
    return showLobby(answer);
  }
  localStorage[KEY + answer.id] = answer.secret;
  location.replace(`#seat=${answer.id}`);
};
fields.lang.onchange = async () => {
  translate(fields.lang.value);
  if (invitation) about = await post("about", invitation);  // The server names the game.
  showLobby(problem);
};
onhashchange = () => location.reload();

fields.lang.value = lang;
translate();
if (address.has("seat")) {
  await sitAt(localStorage[KEY + address.get("seat")] ?? "");
  showLobby({ error: "no_seat" });
} else {
  about = invitation && await post("about", invitation);
  showLobby(about?.error ? about : undefined);
}
