"""The program that runs DDS in a child process. It answers each line of JSON with another."""

import importlib
import json
import os
import queue
import signal
import sys
import threading
import time
from typing import Any

_SECONDS_TO_NOTICE = 0.2


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the parent to act on.
    lines: queue.SimpleQueue[str] = queue.SimpleQueue()
    threading.Thread(target=_read_until_closed, args=[lines], daemon=True).start()
    threading.Thread(target=_watch_parent, args=[os.getppid()], daemon=True).start()
    answers = os.dup(1)
    os.dup2(2, 1)  # Whatever endplay prints is no answer.
    sys.path[:] = json.loads(lines.get())
    dds, types = map(importlib.import_module, ("endplay.dds", "endplay.types"))
    os.write(answers, b"{}\n")
    while True:
        solved = dds.solve_board(_deal(types, **json.loads(lines.get())))
        tricks = {card.rank.abbr + card.suit.name[0].upper(): won for card, won in solved}
        os.write(answers, f"{json.dumps(tricks)}\n".encode())


def _deal(
    types: Any, hands: dict[str, list[str]], trump: str, leader: str, trick: list[str]
) -> Any:
    deal = types.Deal(first=types.Player.find(leader))
    deal.trump = types.Denom.find(trump)
    for seat, hand in hands.items():
        for card in hand:
            deal[types.Player.find(seat)].add(card)
    for card in trick:
        deal.play(card, from_hand=False)
    return deal


def _read_until_closed(lines: queue.SimpleQueue[str]) -> None:
    for line in sys.stdin:
        lines.put(line)
    os._exit(0)  # The parent is gone. An ordinary exit would wait for DDS.


def _watch_parent(parent: int) -> None:
    """Notice the parent's death even if a fork of it keeps the pipe open."""
    while os.getppid() == parent:
        time.sleep(_SECONDS_TO_NOTICE)
    os._exit(0)


if __name__ == "__main__":
    main()
