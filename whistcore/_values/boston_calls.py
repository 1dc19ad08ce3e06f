"""The calls that only the 13-card games have, and a contract's name."""

import re
from typing import ClassVar

import attrs

from whistcore._values.cards import Suit
from whistcore._values.checks import quote, require
from whistcore._values.errors import SetupError
from whistcore._values.frozen import fill
from whistcore._values.phases import BaseMove, Phase

LONGEST_NAME = 40

_NAME = re.compile("[a-z0-9]+(?:[ -][a-z0-9]+)*")
_OTHER_CALLS = ("pass", "wait", "propose", "join", "parole", "trump", "discard")
# What ``describe`` writes for those calls. This never grows, since a saved ladder must still load.
_TRANSLATED_CALLS = re.compile(
    "pas|passe|passe[ -]parole|wachten|attendre|vragen|demander|meegaan|emballer"
)


def require_name(name: str) -> None:
    """Check a contract's name, which is a move's text too, and so must not read as another's."""
    if len(require(name, str, "a contract's name")) > LONGEST_NAME:
        raise SetupError(f"{quote(name)}: name is too long: the limit is {LONGEST_NAME} characters")
    if not _NAME.fullmatch(name):
        parts = "words of a to z and digits, in lower case, with one space or hyphen between them"
        raise SetupError(f"{quote(name)}: name must be {parts}")
    if (word := re.split("[ -]", name)[0]) in _OTHER_CALLS:
        raise SetupError(f"{name}: name must not start with {word}, which is another call")
    if _TRANSLATED_CALLS.fullmatch(name):
        raise SetupError(f"{name}: name must not be the French or Dutch for another call")


class _Call(BaseMove):
    __slots__ = ()
    _phase: ClassVar[Phase] = Phase.AUCTION


@attrs.frozen
class Wait(_Call):
    """The eldest's first call, to hear the others. It may then only join a proposal, or pass.

    >>> str(boston.Wait())
    'wait'
    """

    def __attrs_post_init__(self) -> None:
        fill(self, _text="wait")


@attrs.frozen
class Propose(_Call):
    """Ask for a partner, with ``suit`` as trump. Another seat accepts with :class:`.Join`.

    Attributes:
        suit: The trump that is proposed.

    >>> str(boston.Propose(wc.Suit.HEARTS))
    'propose H'
    """

    suit: Suit

    def __attrs_post_init__(self) -> None:
        fill(self, _text=f"propose {require(self.suit, Suit, 'suit')}")


@attrs.frozen
class Parole(_Call):
    """The joiner of a pair leaves it to the proposer whether to bid higher.

    >>> str(boston.Parole())
    'parole'
    """

    def __attrs_post_init__(self) -> None:
        fill(self, _text="parole")


@attrs.frozen
class Bid(_Call):
    """Bid a contract of the ladder: alone, or to raise one's pair.

    Attributes:
        name: The contract's name.
        suit: The trump, for a contract whose trump is bid. Otherwise ``None``.

    Raises:
        SetupError: No contract can have that name.

    >>> str(boston.Bid("solo 6", wc.Suit.HEARTS)), str(boston.Bid("picolo"))
    ('solo 6 H', 'picolo')
    """

    name: str
    suit: Suit | None = None

    def __attrs_post_init__(self) -> None:
        require_name(self.name)
        if self.suit is not None:
            require(self.suit, Suit, "suit")
        fill(self, _text=f"{self.name} {self.suit}" if self.suit else self.name)
