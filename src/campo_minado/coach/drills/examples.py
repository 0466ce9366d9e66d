"""The small pictures that introduce each lesson."""

from campo_minado.coach.drills.drill import Drill, drill_of
from campo_minado.coach.explain import explain
from campo_minado.position.view import View

# The mine total, then the rows. The cell to explain is `?`.
_PICTURES = {
    "b1": "3 HHHH HHHH HH?2 HH21",
    "b2": "2 HHHH HH?H 1F1H 111H",
    "reduction": "4 HHHHH HF?FH 12321 00000",
    "1-1": "2 HH?H 111H 001H 001H",
    "1-2": "5 HHHHHH HHHH?H H2212H H1001H",
    "1-2-1": "3 HHH H?H 121 000",
    "1-2-2-1": "3 HHHH H?HH 1221 0000",
    "hole": "3 HHHHH HH?HH HH1HH 11111 00000",
    "triangle": "5 HHHH HH?H HH1H 112H 001H",
    "corner": "6 ?HHHH H312H H101H H112H HHHHH",
    "2-2-2": "6 ?HHHH H222H H201H H212H HHHHH",
    "chain": "4 HHHH H?HH HH21 HH10",
    "several": "8 0002F 0002F 11122 HH1HH H332? HHHHH HHHHH",
    "count": "2 0111 12F1 ?H21 HH10",
}


def example_names(lesson: str) -> tuple[str, ...]:
    """Return the names of a lesson's examples. The first is the lesson's own."""
    return (lesson, "2-2-2") if lesson == "corner" else (lesson,)


def example(name: str) -> Drill:
    """Return the fixed drill with one of the `example_names`."""
    mines, *rows = _PICTURES[name].split()
    view = View.from_text("\n".join([f"{len(rows[0])}x{len(rows)}x{mines}", *rows]))
    target = divmod("".join(rows).index("?"), view.cols)
    found = drill_of(view)
    proof = explain(view, target)
    assert found
    assert proof
    return found._replace(proof=proof)
