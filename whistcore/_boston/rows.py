"""A contract's amounts, from the figures that a rule book gives."""

from whistcore._boston.terms import HAND_SIZE
from whistcore._values.amounts import LARGEST_AMOUNT
from whistcore._values.checks import require_int


def row(  # noqa: PLR0913 - one for each column of a rule book
    tricks: int,
    made: int,
    *,
    over: int = 0,
    failed: int | None = None,
    under: int = 0,
    all_tricks: int | None = None,
) -> tuple[int, ...]:
    """Work out the ``points`` of a contract that needs at least some number of tricks.

    Args:
        tricks: The fewest that make it.
        made: What is won with just that many.
        over: What each trick to spare adds.
        failed: What a failure loses, before ``under``. By default it is ``made``.
        under: What each trick short adds to the loss.
        all_tricks: What is won with all 13, if ``over`` does not give it.

    Returns:
        The 14 amounts, for 0 to 13 tricks.

    Raises:
        SetupError: A figure is out of its range. Only ``over`` may be negative.

    >>> boston.row(8, 7, over=3, under=3, all_tricks=30)
    (-31, -28, -25, -22, -19, -16, -13, -10, 7, 10, 13, 16, 19, 30)
    """
    tricks, made = require_int(tricks, "tricks", 0, HAND_SIZE), _amount(made, "made")
    over, under = _amount(over, "over", -LARGEST_AMOUNT), _amount(under, "under")
    failed = made if failed is None else _amount(failed, "failed")
    amounts = [
        made + over * (taken - tricks) if taken >= tricks else -failed - under * (tricks - taken)
        for taken in range(HAND_SIZE + 1)
    ]
    if all_tricks is not None:
        amounts[-1] = _amount(all_tricks, "all_tricks")
    return tuple(amounts)


def _amount(value: int, name: str, lowest: int = 0) -> int:
    return require_int(value, name, lowest, LARGEST_AMOUNT)
