"""The answers that a table gives about its games, put together from the keeper."""

from dataclasses import asdict

from referee.formats.records import game_to_json, rules_record, to_json
from referee.tracking.follower import Follower
from table import archive
from table.keeper import Keeper
from table.values import Json
from table.views.dispute import dispute_json, options_json, played_turn
from table.views.match import match_json, opening_json


def scoreboard(keeper: Keeper) -> Json:
    """The part of the snapshot that is about the game."""
    follower, header, game = keeper.follower, keeper.header, keeper.follower.game
    return {
        "revision": keeper.revision,
        "past_revision": keeper.past_revision,
        "game": game and game_to_json(game),
        "match": header and game and match_json(header, game, follower),
        "opening": opening_json(follower),
        "next": {
            "names": asdict(keeper.next_names),
            "rules": to_json(rules_record(follower.rules)),
        },
    }


def whole_game(keeper: Keeper, game_id: int) -> Json:
    saved = archive.load(keeper.ledger, game_id)
    follower = keeper.follower if keeper.is_current(game_id) else Follower.resume(saved.game)
    return {
        "game": game_to_json(saved.game),
        "match": match_json(saved.header, saved.game, follower),
        "log": saved.log,
        **_standing(keeper, saved),
    }


def one_move(keeper: Keeper, game_id: int, number: int) -> Json:
    saved = archive.load(keeper.ledger, game_id)
    turn = played_turn(saved.game, number)
    photos = {
        side: ref if ref is not None and keeper.ledger.photo(game_id, ref) else None
        for side, ref in (("before", turn.seen_before), ("after", turn.seen_after))
    }
    return {**dispute_json(saved, turn), "photos": photos, **_standing(keeper, saved)}


def legal_moves(keeper: Keeper, game_id: int, number: int) -> Json:
    saved = archive.load(keeper.ledger, game_id)
    return {**options_json(saved.game, number), **_standing(keeper, saved)}


def _standing(keeper: Keeper, saved: archive.SavedGame) -> Json:
    current = keeper.is_current(saved.header.id)
    return {"current": current, "revision": keeper.revision if current else saved.revision}
