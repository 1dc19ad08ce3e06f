"""What a call would make, with whom, and for what."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from whistcore._values.phrases import signed

if TYPE_CHECKING:
    from whistcore._text.writer import Writer


def stakes(writer: "Writer", fewest: int, most: int | None, points: Callable[[int], int]) -> str:
    """Say what a contract needs, and what an attacker gets if it is just made or just fails."""
    if most is None:
        needs, made, failed = writer.tricks(fewest), fewest, max(fewest - 1, 0)
    else:
        key = "offer.exactly" if fewest == most else "offer.between"
        needs, made, failed = (
            writer.say(key, low=fewest, tricks=writer.tricks(most)),
            most,
            most + 1,
        )
    return writer.say(
        "offer.stakes", needs=needs, made=signed(points(made)), failed=signed(points(failed))
    )
