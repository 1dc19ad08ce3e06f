"""Reading a request, and refusing one that is not sound."""

import contextlib
import json
import re
import unicodedata

from starlette.requests import HTTPConnection, Request
from starlette.responses import JSONResponse, Response

import whistcore as wc

LANGUAGES = ("en", "fr", "nl")
LONGEST_BODY, LONGEST_NAME, SHORTEST_SECRET = 1000, 20, 32
JOINERS = "\N{ZERO WIDTH JOINER}\N{ZERO WIDTH NON-JOINER}"  # Emoji and Persian need them.
# Unicode calls these letters, marks or symbols, but they show nothing.
BLANKS = re.compile(
    "[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u2800\u3164\ufe00-\ufe0f\uffa0"
    "\U0001d159\U000e0100-\U000e01ef]"
)


class RefusedError(Exception):
    """Its arguments are the HTTP status, a code, and a message."""


def refused(request: Request, error: Exception) -> Response:
    if isinstance(error, wc.IllegalMoveError | wc.ParseError):
        status, code = (
            (422, error.code) if isinstance(error, wc.IllegalMoveError) else (400, "move")
        )
        error = RefusedError(status, code, wc.describe(error, language(request)))
    elif not isinstance(error, RefusedError):
        error = RefusedError(503, "not_kept", "The request could not be completed. Try again.")
    status, code, message = error.args
    return JSONResponse({"error": code, "message": message}, status)


def language(request: HTTPConnection) -> str:
    lang = request.query_params.get("lang", "")
    return lang if lang in LANGUAGES else "en"


async def texts(request: Request, *keys: str) -> list[str]:
    body = b""
    async for chunk in request.stream():
        if len(body := body + chunk) > LONGEST_BODY:
            raise RefusedError(413, "too_long", f"A request may have {LONGEST_BODY} bytes.")
    with contextlib.suppress(ValueError, KeyError, TypeError, RecursionError):
        values: list[str] = [json.loads(body)[key] for key in keys]
        "".join(values).encode()  # It fails unless they are all text.
        return values
    raise RefusedError(400, "malformed", f"Send a JSON object with the texts {', '.join(keys)}.")


def as_seen(name: str) -> str:
    """Reduce a name to its visible letters and signs, so that look-alikes compare equal."""
    plain = BLANKS.sub("", unicodedata.normalize("NFKC", name).casefold())
    return "".join(char for char in plain if unicodedata.category(char)[0] in "LMNPS")


def checked_name(name: str, others: list[str]) -> str:
    name = " ".join(name.split())
    is_printable = all(char.isprintable() or char in JOINERS for char in name)
    is_visible = any(unicodedata.category(char)[0] != "M" for char in as_seen(name))
    if not (is_visible and is_printable and len(name) <= LONGEST_NAME):
        raise RefusedError(400, "bad_name", f"A name has 1 to {LONGEST_NAME} visible characters.")
    seats = [wc.describe(seat, lang) for seat in wc.Seat for lang in LANGUAGES]
    if as_seen(name) in map(as_seen, seats + others):
        raise RefusedError(409, "name_taken", "That is the name of a seat, or of another player.")
    return name


def checked_secret(secret: str) -> str:
    if not (len(secret) >= SHORTEST_SECRET and secret.isascii() and secret.isalnum()):
        message = f"A secret is {SHORTEST_SECRET} or more random letters and digits."
        raise RefusedError(400, "bad_secret", message)
    return secret
