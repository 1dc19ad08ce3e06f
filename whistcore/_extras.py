"""Saying which extra an optional module needs."""

import contextlib
from collections.abc import Iterator


@contextlib.contextmanager
def needs_extra(module: str, extra: str) -> Iterator[None]:
    try:
        yield
    except ModuleNotFoundError as error:
        raise ModuleNotFoundError(
            f"{module} needs {error.name}: install whistcore with its '{extra}' extra, "
            f'whistcore[{extra}], as in pip install "./whistcore[{extra}]" for a checkout',
            name=error.name,
        ) from error
