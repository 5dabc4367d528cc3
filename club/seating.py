"""Tell each table what it is called, who plays there next, and by which rules."""

from dataclasses import replace

from msgspec import UNSET, structs

from club.results import Results, Stage
from club.tables import Tables
from referee.rules.house_rules import Rules
from storage.rows import Cause, Names
from storage.tournaments import Pairing, Tournament
from table.choices import NO_CHOICES, RuleChoices
from table.club_notice import CalledPair, ClubNotice
from table.commands.setup import NameChoices, SetUpNext, TermChoices
from table.table import Table


class Seating:
    """A pair's names are set once, so the children at a table may still change them."""

    def __init__(self, tables: Tables) -> None:
        self._tables = tables
        self._seated: dict[Table, tuple[int, int, frozenset[int], int]] = {}

    def show(self, newest: tuple[Tournament, Results] | None) -> None:
        names = self._tables.names
        at = {each.table_id: each for each in newest[0].pairings} if newest else {}
        for number, table in self._tables.open.items():
            called, is_kept = None, number in at
            if newest and is_kept:
                called = self._seat(table, at[number], *newest)
            elif not (newest and number in newest[1].busy_tables):
                self._release(table)
            is_shown = len(names) > 1 or bool(names[number]) or is_kept
            notice = ClubNotice(number, names[number], called, is_kept) if is_shown else None
            if notice != table.snapshot().state.club:
                with table.changing() as live:
                    live.notice = notice

    def _seat(
        self, table: Table, pairing: Pairing, tournament: Tournament, results: Results
    ) -> CalledPair | None:
        names, stage = results.names_of(pairing), results.stage(pairing)
        seated = (tournament.id, pairing.round, pairing.players, pairing.after_game)
        is_new, self._seated[table] = self._seated.get(table) != seated, seated
        if tournament.rules and table.settings.current.own_rules is None:
            with table.changing() as live:
                table.settings.remember(own_rules=live.setup.rules)
        if stage is Stage.PLAYING:
            if tournament.rules:
                _hold_to_komi(table, pairing, tournament.rules)
            return None
        if is_new:
            _set_up(table, names, tournament.rules)
        return CalledPair(pairing.round, names, was_stopped=stage is Stage.STOPPED)

    def _release(self, table: Table) -> None:
        """Or the next game here would have the last pair's names and the tournament's rules."""
        own_rules = table.settings.current.own_rules
        if self._seated.pop(table, None) or own_rules:
            _set_up(table, Names(), own_rules)
            table.settings.remember(own_rules=None)


def _set_up(table: Table, names: Names, rules: Rules | None) -> None:
    chosen = RuleChoices(rules.komi, rules.gaps, rules.groups, rules.first) if rules else NO_CHOICES
    table.run(SetUpNext(NameChoices(names.black, names.white), chosen, TermChoices()))


def _hold_to_komi(table: Table, pairing: Pairing, rules: Rules) -> None:
    """The pair may have set their game up themselves, or sat down at another table."""
    with table.changing() as live:
        header, game = live.current.header, live.follower.game
        if header is None or game is None or header.id != pairing.game:
            return
        cause = Cause(command="rules")
        if header.names.terms:
            live.rename(structs.replace(header.names, terms=UNSET), cause)
        if game.rules.komi != rules.komi:
            fair = replace(game.rules, komi=rules.komi, handicap=0)
            live.commit(live.follower.with_rules(fair, at_once=True), cause)
