"""The most that a file may hold."""

MAX_BYTES = 32 * 2**20
MAX_EVENTS = 1_000_000
