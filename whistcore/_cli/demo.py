"""``whistcore demo``: a whole match between advice players."""

from random import Random

import whistcore as wc
from whistcore import bots
from whistcore._cli.console import Console, MisuseError, Status
from whistcore._cli.screen import Screen


def demo(match: wc.Match[wc.State], console: Console) -> int:
    screen = Screen(console)
    try:
        finished = bots.play_out(match, bots.advice_player, Random(0))
    except wc.PhaseError as error:  # House rules under which nobody bids.
        raise MisuseError(str(error)) from None
    for deal in finished.deals:
        screen.deal_heading(wc.view(match, None))
        screen.hands(match.current)
        for _, move in deal.history:
            match = wc.advance(match, move)
        screen.trump_and_auction(wc.view(match, None))
        for number, trick in enumerate(match.current.tricks, 1):
            screen.line("trick_number", console.describe(trick), number=f"{number:2}")
        screen.result(match)
        if not match.is_over:
            match = wc.next_deal(match)
    screen.final(match)
    return Status.OK
