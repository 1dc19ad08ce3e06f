"""From a seed to a deck. Frozen: a seed gives the same deal in every release."""

from collections.abc import Sequence

from whistcore._values.cards import Card
from whistcore._values.checks import require_int

SEED_BITS = 256


def given_or_secret(seed: int | None) -> int:
    """Check the caller's seed, or draw one that nobody can guess."""
    if seed is None:
        import secrets  # noqa: PLC0415 - slow to import, and seeded programs never need it

        return secrets.randbits(SEED_BITS)
    return require_int(seed, "seed", 0, 2**SEED_BITS - 1)


def shuffled(deck: Sequence[Card], seed: int) -> list[Card]:
    cards = list(deck)
    entropy = digest(f"whistcore:deal:1:{seed:d}", 48)
    for last in range(len(cards) - 1, 0, -1):
        entropy, chosen = divmod(entropy, last + 1)
        cards[last], cards[chosen] = cards[chosen], cards[last]
    return cards


def seed_of_deal(match_seed: int, deal_number: int) -> int:
    return digest(f"whistcore:match:1:{match_seed:d}:{deal_number}", 32)


def digest(text: str, length: int) -> int:
    import hashlib  # noqa: PLC0415 - loading OpenSSL would slow every import of whistcore

    return int.from_bytes(hashlib.shake_256(text.encode()).digest(length))
