"""Every table at once."""

from msgspec import Struct, structs

from club.tables import Tables
from table.payloads.scoreboard import TableState


class ListedTable(TableState, kw_only=True):
    """A table's state, but for the match's steps, which are most of its size."""

    id: int
    name: str


class Overview(Struct):
    tables: list[ListedTable]
    free_id: int | None
    """The table that would be added next."""


def overview(tables: Tables) -> Overview:
    """It takes no lock, so no table can hold it up."""
    names, listed = tables.names, []
    for number, table in tables.open.items():
        state = table.snapshot().state
        match = state.match and structs.replace(state.match, steps=[])
        fields = structs.asdict(structs.replace(state, match=match))
        listed.append(ListedTable(**fields, id=number, name=names.get(number, "")))
    return Overview(listed, tables.free_id)
