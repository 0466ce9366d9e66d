"""Parts of a board about which nothing more can be learnt from outside."""

from campo_minado.solver.analysis import Analysis

_LARGEST = 100  # cells


def sealed_cells(analysis: Analysis, cell: int) -> frozenset[int]:
    """Return the sealed part that an unknown cell is in, or nothing if it is in none.

    Such a part has a fixed number of mines, and no cell outside it will ever show a number that
    tells of it. So a guess in it cannot be avoided, and is no better for being put off.
    """
    odds = analysis.odds
    if odds is None:
        return frozenset()
    region_of = {member: region.cells for region in odds.regions for member in region.cells}
    part, waiting = {cell}, [cell]
    while waiting:
        member = waiting.pop()
        linked = (analysis.around(member) | region_of.get(member, set())) - part
        part |= linked
        waiting += linked
        if len(part) > _LARGEST:
            return frozenset()

    known = analysis.known
    safe = known.as_bytes(known.safe)
    witnesses = {member + step for member in part for step in known.grid.offsets}
    if any(safe[other] and not part <= analysis.around(other) for other in witnesses):
        return frozenset()

    # Its number of mines is fixed if its own numbers fix it, or if those of all the rest do.
    varying = [region.cells for region in odds.regions if len(region.layouts.ways) > 1]
    interior_inside = len(part - region_of.keys())
    by_itself = not interior_inside and all(part.isdisjoint(cells) for cells in varying)
    by_the_rest = interior_inside == odds.interior and all(cells <= part for cells in varying)
    return frozenset(part) if by_itself or by_the_rest else frozenset()
