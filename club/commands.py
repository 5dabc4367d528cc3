"""The organiser's commands. Each names what it expects to find, so a second tap does no harm."""

from typing import Annotated

from msgspec import Meta, Struct

from club.club import Club
from storage.store import MAX_ID
from storage.tournaments import Outcome, System

Id = Annotated[int, Meta(ge=1, le=MAX_ID)]


class _Command(Struct):
    def run(self, club: Club) -> None:
        raise NotImplementedError


class AddTable(_Command, tag="add-table"):
    table: Id

    def run(self, club: Club) -> None:
        club.tables.add(self.table)


class NameTable(_Command, tag="name-table"):
    table: Id
    name: str

    def run(self, club: Club) -> None:
        club.tables.rename(self.table, self.name)


class CloseTable(_Command, tag="close-table"):
    table: Id

    def run(self, club: Club) -> None:
        club.tables.remove(self.table)


class AddPlayers(_Command, tag="add-players"):
    names: list[str]

    def run(self, club: Club) -> None:
        club.players.add(self.names)


class RenamePlayer(_Command, tag="rename-player"):
    player: Id
    name: str

    def run(self, club: Club) -> None:
        club.players.rename(self.player, self.name)


class LinkName(_Command, tag="link-name"):
    name: str
    player: Id

    def run(self, club: Club) -> None:
        club.players.link(self.name, self.player)


class MergePlayers(_Command, tag="merge-players"):
    player: Id
    into: Id

    def run(self, club: Club) -> None:
        club.players.merge(self.player, self.into)


class UndoJoining(_Command, tag="undo-joining"):
    def run(self, club: Club) -> None:
        club.players.undo()


class RemovePlayer(_Command, tag="remove-player"):
    player: Id

    def run(self, club: Club) -> None:
        club.players.remove(self.player)
        if newest := club.director.refresh():
            club.director.set_attendance(newest[0].id, came=[], left=[self.player])


class EraseName(_Command, tag="erase-name"):
    name: str

    def run(self, club: Club) -> None:
        club.players.erase(self.name)


class StartTournament(_Command, tag="start-tournament"):
    tournament: Id
    system: System
    players: list[Id]
    rounds: Id | None = None

    def run(self, club: Club) -> None:
        club.players.forget_undo()
        club.director.start(self.tournament, self.system, self.rounds, self.players)


class Attendance(_Command, tag="attendance"):
    tournament: Id
    came: list[Id]
    left: list[Id]

    def run(self, club: Club) -> None:
        club.players.forget_undo()
        club.director.set_attendance(self.tournament, came=self.came, left=self.left)


class EnterResult(_Command, tag="result"):
    tournament: Id
    round: Id
    players: tuple[Id, Id]
    outcome: Outcome | None

    def run(self, club: Club) -> None:
        club.director.enter_result(self.tournament, self.round, self.players, self.outcome)


class PlayAgain(_Command, tag="play-again"):
    tournament: Id
    round: Id
    players: tuple[Id, Id]
    no_camera: bool

    def run(self, club: Club) -> None:
        pairing = (self.tournament, self.round, self.players)
        club.director.play_again(*pairing, no_camera=self.no_camera)


class EndTournament(_Command, tag="end-tournament"):
    tournament: Id
    ended: bool

    def run(self, club: Club) -> None:
        club.director.set_ended(self.tournament, ended=self.ended)


ClubCommand = (
    AddTable
    | NameTable
    | CloseTable
    | AddPlayers
    | RenamePlayer
    | LinkName
    | MergePlayers
    | UndoJoining
    | RemovePlayer
    | EraseName
    | StartTournament
    | Attendance
    | EnterResult
    | PlayAgain
    | EndTournament
)
