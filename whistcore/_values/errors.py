"""The exceptions, but for ``IllegalMoveError``, which lives with the refusals."""

import contextlib
from collections.abc import Iterator

from whistcore._values.phrases import Phrase


class WhistError(ValueError):
    """The base of every error that whistcore raises, other than ``TypeError``.

    >>> issubclass(wc.IllegalMoveError, wc.WhistError)
    True
    """

    # A traceback then shows the name by which the error is caught.
    __module__ = "whistcore"

    _phrase: Phrase | None = None

    def __init__(self, *args: object) -> None:
        if args and isinstance(args[0], Phrase):
            self._phrase, args = args[0], (str(args[0]),)
        super().__init__(*args)


class SetupError(WhistError):
    """An option, deck, hand, contract or result is impossible.

    >>> wc.ContractRules(min_solo=9)
    Traceback (most recent call last):
    whistcore.SetupError: min_solo must be from 3 to 5, not 9
    """

    __module__ = "whistcore"


class PhaseError(WhistError):
    """The deal or the match is not at a point where this can be done.

    >>> wc.score(wc.deal(wc.ClassicRules(), seed=0))
    Traceback (most recent call last):
    whistcore.PhaseError: the deal has no score until it is over
    """

    __module__ = "whistcore"


class ParseError(WhistError):
    """The text is not a card or a move. :func:`describe` translates it.

    >>> wc.parse_card("ZZ")
    Traceback (most recent call last):
    whistcore.ParseError: 'ZZ' is not a card. Write a rank and a suit, such as KH, ...
    """

    __module__ = "whistcore"


class RecordError(WhistError):
    """A JSON record or a PBN board is malformed, too large or against the rules.

    >>> records.loads("[]")
    Traceback (most recent call last):
    whistcore.RecordError: the record must be an object, not a list
    """

    __module__ = "whistcore"


@contextlib.contextmanager
def needs_extra(module: str, extra: str) -> Iterator[None]:
    """Make a failed import in the block say which extra to install."""
    try:
        yield
    except ModuleNotFoundError as error:
        raise ModuleNotFoundError(
            f"{module} needs {error.name}: install whistcore with its '{extra}' extra, "
            f'whistcore[{extra}], as in pip install "./whistcore[{extra}]" for a checkout',
            name=error.name,
        ) from error
