"""Work is counted in steps, not seconds, so that every machine gives the same answer.

A step is roughly a microsecond.
"""

DEFAULT_BUDGET = 250_000


class OutOfBudget(Exception):
    """The work was given up. Whoever catches this falls back on something cheaper."""


class Budget:
    def __init__(self, steps: int) -> None:
        self.steps = steps
        self.left = steps

    def spend(self, steps: int) -> None:
        self.left -= steps
        if self.left < 0:
            raise OutOfBudget

    def check(self) -> None:
        """Raise `OutOfBudget` if nothing is left."""
        if self.left <= 0:
            raise OutOfBudget

    def afford(self, steps: int) -> bool:
        """Spend `steps` if that many are left."""
        if steps > self.left:
            return False
        self.left -= steps
        return True
