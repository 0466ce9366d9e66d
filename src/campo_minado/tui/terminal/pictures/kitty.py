"""Kitty's graphics protocol. An image is sent once, and a placement stays until deleted."""

import zlib
from base64 import b64encode

from campo_minado.tui.terminal.pictures.bitmap import Bitmap
from campo_minado.tui.terminal.pictures.layer import Placement

_CHUNK = 4096  # the most that one command may carry
_MOST_COLUMNS = 10_000


class Kitty:
    def __init__(self) -> None:
        self._images: list[int] = []

    def store(self, image: int, bitmap: Bitmap) -> bytes:
        self._images.append(image)
        data = b64encode(zlib.compress(_as_rgb(bitmap), 3))
        chunks = [data[start : start + _CHUNK] for start in range(0, len(data), _CHUNK)]
        commands = []
        keys = f"a=t,i={image},f=24,o=z,s={bitmap.width},v={bitmap.height},"
        for number, chunk in enumerate(chunks, start=1):
            commands.append(_command(f"{keys}m={number < len(chunks):d}", b";" + chunk))
            keys = ""
        return b"".join(commands)

    def place(self, placements: list[Placement]) -> bytes:
        return b"".join(
            at.move_cursor() + _command(f"a=p,{_name(at)},c={at.columns},r={at.lines},C=1")
            for at in placements
        )

    def remove(self, placement: Placement) -> bytes:
        return _command(f"a=d,d=i,{_name(placement)}")

    def clear(self) -> bytes:
        images, self._images = self._images, []
        return b"".join(_command(f"a=d,d=I,i={image}") for image in images)


def _name(placement: Placement) -> str:
    return f"i={placement.image},p={placement.y * _MOST_COLUMNS + placement.x + 1}"


def _command(keys: str, payload: bytes = b"") -> bytes:
    return b"\x1b_G%s,q=2%s\x1b\\" % (keys.encode(), payload)  # q=2 asks for no answer


def _as_rgb(bitmap: Bitmap) -> bytearray:
    indexes = b"".join(bitmap.rows)
    pixels = bytearray(3 * len(indexes))
    for channel, levels in enumerate(zip(*bitmap.palette, strict=True)):
        pixels[channel::3] = indexes.translate(bytes(levels).ljust(256))
    return pixels
