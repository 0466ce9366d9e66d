"""Automatic players: the built-in ladder, and the user's own in Python or any other language.

A *spec* names one: a built-in name, `path/to/bot.py`, `path/to/bot.py:Class`,
`package.module:Class` or `exec:COMMAND`.
"""
