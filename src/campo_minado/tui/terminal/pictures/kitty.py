"""Kitty's graphics protocol. An image is sent once, and a placement stays until deleted."""

import zlib
from base64 import b64encode

from campo_minado.tui.terminal.pictures.bitmap import Bitmap

_CHUNK = 4096  # the most that one command may carry


class Kitty:
    def store(self, image: int, bitmap: Bitmap) -> bytes:
        data = b64encode(zlib.compress(_as_rgb(bitmap), 3))
        chunks = [data[start : start + _CHUNK] for start in range(0, len(data), _CHUNK)]
        commands = []
        keys = f"a=t,i={image},f=24,o=z,s={bitmap.width},v={bitmap.height},"
        for number, chunk in enumerate(chunks, start=1):
            commands.append(_command(f"{keys}m={number < len(chunks):d}", b";" + chunk))
            keys = ""
        return b"".join(commands)

    def place(self, image: int, placement: int, columns: int, lines: int) -> bytes:
        return _command(f"a=p,i={image},p={placement},c={columns},r={lines},C=1")

    def remove(self, image: int, placement: int) -> bytes:
        return _command(f"a=d,d=i,i={image},p={placement}")

    def free(self, image: int) -> bytes:
        return _command(f"a=d,d=I,i={image}")


def _command(keys: str, payload: bytes = b"") -> bytes:
    return b"\x1b_G%s,q=2%s\x1b\\" % (keys.encode(), payload)  # q=2 asks for no answer


def _as_rgb(bitmap: Bitmap) -> bytearray:
    indexes = b"".join(bitmap.rows)
    pixels = bytearray(3 * len(indexes))
    for channel, levels in enumerate(zip(*bitmap.palette, strict=True)):
        pixels[channel::3] = indexes.translate(bytes(levels).ljust(256))
    return pixels
