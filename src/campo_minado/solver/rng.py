"""Unbiased choices from `Random.random`, the one method whose output every Python version keeps.

Only whole numbers are used: a count of layouts can be too large for a float.
"""

from bisect import bisect
from collections.abc import Iterable
from itertools import accumulate
from random import Random

from campo_minado.position.grid import selector

_BYTES_PER_CALL = 6  # of the 53 bits that `random` gives
_INVERT = selector(0)


def pick(weights: Iterable[int], rng: Random) -> int:
    """Return an index into `weights`, with a chance in proportion to its weight."""
    ends = list(accumulate(weights))
    return bisect(ends, _below(ends[-1], rng))


def scatter(ones: int, places: int, rng: Random) -> bytearray:
    """`ones` 1s among `places` bytes, every arrangement being equally likely.

    All the bytes are tossed at once, with about the right chance, and then random ones are turned
    until the count is right. Neither step favours any place.
    """
    if 2 * ones > places:
        return scatter(places - ones, places, rng).translate(_INVERT)
    if not ones:
        return bytearray(places)
    tossed = bytearray(_bytes(places, rng).translate(selector(*range(256 * ones // places))))
    missing = ones - tossed.count(1)
    wanted = 1 if missing > 0 else 0
    for _ in range(abs(missing)):
        place = _below(places, rng)
        while tossed[place] == wanted:
            place = _below(places, rng)
        tossed[place] = wanted
    return tossed


def _below(limit: int, rng: Random) -> int:
    """Return a uniform whole number from 0 to `limit` - 1."""
    bits = (limit - 1).bit_length()
    byte_count = (bits + 7) // 8
    spare_bits = 8 * byte_count - bits
    while True:
        number = int.from_bytes(_bytes(byte_count, rng)) >> spare_bits
        if number < limit:
            return number


def _bytes(count: int, rng: Random) -> bytes:
    random = rng.random
    scale = 256.0**_BYTES_PER_CALL
    calls = range(0, count, _BYTES_PER_CALL)
    return b"".join([int(random() * scale).to_bytes(_BYTES_PER_CALL) for _ in calls])[:count]
