"""``whistcore demo``: a whole match between advice players."""

from random import Random

import whistcore as wc
from whistcore import bots
from whistcore._cli.console import Console, Status
from whistcore._cli.screen import Screen


def demo(match: wc.Match[wc.State], console: Console) -> int:
    screen = Screen(console)
    while True:
        screen.deal_heading(wc.view(match, None))
        screen.hands(match.current)
        for _, move in bots.play_out(match.current, bots.advice_player, Random(0)).history:
            match = wc.advance(match, move)
        screen.trump_and_auction(wc.view(match, None))
        for number, trick in enumerate(match.current.tricks, 1):
            screen.line("trick_number", console.describe(trick), number=f"{number:2}")
        screen.result(match)
        if match.is_over:
            screen.final(match)
            return Status.OK
        match = wc.next_deal(match)
