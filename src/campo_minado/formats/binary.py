"""The little that we read ourselves of AVF, RMV, EVF and MVF: what ms-toollib does not tell."""

import re

from campo_minado.formats import mbf

_RMV = b"*rmv"
_MVF = b"\x11\x4d"
_MVF_YEAR, _MVF_MARKS = 27, 96
_AVF_LEVEL = 5
_AVF_SUMMARY = rb"(?s)(.).\[[0-3]\|"  # its first byte is the question-mark setting
_AVF_MARKS_ON = b"\x11"
_LAST_EVF = 4


def binary_kind(data: bytes) -> str | None:
    """Which of the four formats the bytes begin like, if any."""
    if data.startswith(_RMV):
        return "RMV"
    if len(data) < 16 or mbf.matches(data):
        return None
    if data.startswith(_MVF) and data[_MVF_YEAR : _MVF_YEAR + 1].isdigit():
        return "MVF"
    if 3 <= data[_AVF_LEVEL] <= 6 and re.search(_AVF_SUMMARY, data):
        return "AVF"
    return "EVF" if _has_evf_header(data) else None


def has_marks(kind: str, data: bytes) -> bool:
    """Whether a sound file was played with question marks. EVF's own game has none."""
    if kind == "AVF":
        summary = re.search(_AVF_SUMMARY, data)
        return summary is not None and summary[1] == _AVF_MARKS_ON
    if kind == "EVF":
        return False
    place = _MVF_MARKS if kind == "MVF" else _rmv_properties(data)
    return any(data[place : place + 1])


def _has_evf_header(data: bytes) -> bool:
    version = data[0]
    rows, cols, mines_high, mines_low, square = data[3:8] if version >= 3 else data[2:7]
    return version <= _LAST_EVF and mines_high * 256 + mines_low < rows * cols and square >= 5


def _rmv_properties(data: bytes) -> int:
    """Where the properties start: after the header and the sections whose sizes it lists."""
    first_size, header = (10, 28) if data[5] == 1 else (12, 30)
    return header + sum(int.from_bytes(data[at : at + 2]) for at in range(first_size, 20, 2))
