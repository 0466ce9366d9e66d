"""Boards, positions and replays: bytes in and values out, a module per format.

A format's module has `read` and `write`. `registry` picks the reader and the writer.
"""
