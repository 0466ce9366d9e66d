"""Boards and positions that are written as rows of symbols.

`reader` runs the stages: `lines` drops the separators, `matrix` makes one cell of each `-1`,
`headers` takes off what stands above the cells, `blanks` finds the cells that are written as
nothing, and `symbols` says what each one means. `ambiguity` chooses between two meanings.
"""
