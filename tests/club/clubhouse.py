"""A club whose cameras read exactly what a test says is on each board."""

from club.club import Club
from tests.table.players import Players


class Clubhouse:
    """`at[N]` are the two players at table N."""

    def __init__(self, home, tables=1):
        self.home, self.at = home, {}
        self.club = Club(self._open(home), home, self._open)
        for number in range(2, tables + 1):
            self.club.tables.add(number)

    def _open(self, home):
        self.at[home.table_id] = Players(home)
        return self.at[home.table_id].table.typed

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.club.close()
