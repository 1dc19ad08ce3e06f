// Talking to the server.
import { lang, word } from "./words.js";

const PATIENCE = 8000, PAUSE = 1000;  // Milliseconds. The server's beat is well within the first.
const REFUSALS = { 4403: "no_seat", 4409: "replaced" };  // By the code with which a socket is closed.

export const pause = () => new Promise(resume => setTimeout(resume, PAUSE));
export const explain = answer => word(answer.error) ?? answer.message;

// Return the answer, which has an `error` if the request was refused or lost.
export async function post(path, secret, fields = {}, patience = PATIENCE) {
  // A link that was cut short may end in "…", which a header cannot hold.
  const headers = { Authorization: `Bearer ${encodeURIComponent(secret)}` };
  const options = { method: "POST", headers, body: JSON.stringify(fields) };
  try {
    return await (await fetch(`${path}?lang=${lang}`, { ...options, signal: AbortSignal.timeout(patience) })).json();
  } catch {
    return { error: "offline" };
  }
}

// Send a request that is safe to repeat, until it is answered.
export async function insist(onTrouble, ...request) {
  for (;;) {
    const answer = await post(...request);
    if (answer.error !== "offline") return answer;
    onTrouble();
    await pause();
  }
}

// Draw each screen until the seat is gone, and say why it is.
// A browser allows only six streams to a host, but many sockets.
export async function watch(secret, draw, onTrouble) {
  for (;;) {
    const socket = new WebSocket(new URL(`screens?lang=${lang}`, location.href.replace("http", "ws")));
    let timer;
    const code = await new Promise(end => {
      const expectMore = () => { clearTimeout(timer); timer = setTimeout(end, PATIENCE); };
      expectMore();
      socket.onopen = () => socket.send(secret);
      socket.onclose = event => end(event.code);
      socket.onmessage = event => {
        expectMore();
        const screen = JSON.parse(event.data);
        if (screen) draw(screen);
      };
    });
    socket.close();
    if (code in REFUSALS) return { error: REFUSALS[code] };
    onTrouble();
    await pause();
  }
}
