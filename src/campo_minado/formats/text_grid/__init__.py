"""Boards and positions that are written as rows of symbols.

`reader` runs the stages: `lines` drops the separators, `headers` takes off what stands above the
cells, `blanks` finds the cells that are written as nothing, and `symbols` says what each one means.
"""
