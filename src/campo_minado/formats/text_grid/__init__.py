"""Boards and positions that are written as rows of symbols.

`reader` runs the stages: `lines` drops frames and separators, and makes one cell of each `-1`,
`headers` takes off the labels, and `cells` splits the rows. Then each of the `readings` is tried.
"""
