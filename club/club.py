"""Everything that one server holds."""

from collections.abc import Callable

from club.tables import Tables
from storage.home import Home
from table.table import Table


class Club:
    """`make` opens a further table. With no home there is only the first, and nothing is saved."""

    def __init__(
        self, first: Table, home: Home | None = None, make: Callable[[Home], Table] = Table
    ) -> None:
        self.tables = Tables(first, home, make)

    @staticmethod
    def of(served: "Club | Table") -> "Club":
        """A table alone, as in the demo, is a club that cannot grow."""
        return served if isinstance(served, Club) else Club(served)

    def close(self) -> None:
        self.tables.close()
