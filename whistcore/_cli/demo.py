"""``whistcore demo``: a whole match between advice players."""

from random import Random

import whistcore as wc
from whistcore import bots
from whistcore._cli.console import Console, MisuseError, Status
from whistcore._cli.screen import Screen
from whistcore._match.match import with_current


def demo(match: wc.Match, console: Console) -> int:
    screen = Screen(console)
    try:
        finished = bots.play_out(match, bots.advice_player, Random(0))
    except wc.PhaseError as error:  # House rules under which nobody bids.
        raise MisuseError(str(error)) from None
    for deal in finished.deals:
        screen.deal_heading(wc.view(match, None))
        console.say(console.describe(deal))
        match = with_current(match, deal)
        screen.totals(match.sheet)
        if not match.is_over:
            match = wc.next_deal(match)
    screen.final(match)
    return Status.OK
