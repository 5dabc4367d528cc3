"""What the server sends with every page, for its script to draw from."""

from typing import Any

from flask import render_template, request
from msgspec import Struct, to_builtins

from table.roles import Role
from webui.pages.catalogues import EASY_JAPANESE, script_messages, translations, without_furigana
from webui.pages.constants import Constants
from webui.pages.language import LANGUAGES, chosen_language, wants_easy_japanese
from webui.pages.page import Page
from webui.site import root_of
from webui.visit import Visit, visit


class OwnTable(Struct, frozen=True):
    """The table that a device plays at, while it looks at another table's page."""

    id: int
    name: str
    url: str


class Shell(Struct, frozen=True, kw_only=True):
    root: str
    """The path that this table's pages are under, such as "/tables/2". Empty for the first."""
    role: Role
    may_film: bool
    may_play: bool
    may_run_club: bool
    is_organiser: bool
    on_laptop: bool
    table_id: int
    table_name: str
    has_tables: bool
    own_table: OwnTable | None
    secure_origin: str
    language: str
    other_languages: dict[str, str]
    offers_easy: bool
    is_easy: bool
    catalogue: dict[str, str]
    constants: Constants
    details: dict[str, Any]
    """The values in the page's address, such as `game_id`, and any others that only it needs."""


def render_page(page: Page, **details: Any) -> str:
    """The page's HTML, for the device that is asking."""
    if page.details is not None:
        details |= page.details(**details)
    language = chosen_language()
    offers_easy = page.easy and language == "ja"
    folder = EASY_JAPANESE if offers_easy and wants_easy_japanese() else language
    here = visit()
    role, names = here.role, here.club.tables.names
    shell = Shell(
        root=request.script_root,
        role=role,
        may_film=role.includes(Role.CAMERA),
        may_play=role.includes(Role.PLAYER),
        may_run_club=role is Role.ORGANISER and here.club.database.path is not None,
        is_organiser=role is Role.ORGANISER,
        on_laptop=here.on_laptop,
        table_id=here.table_id,
        table_name=names.get(here.table_id, "") if role.includes(Role.SPECTATOR) else "",
        has_tables=len(names) > 1 or here.table_id not in names,
        own_table=_own_table(here) if role is Role.SPECTATOR else None,
        secure_origin=here.secure_origin,
        language=language,
        other_languages={code: name for code, name in LANGUAGES.items() if code != language},
        offers_easy=offers_easy,
        is_easy=folder == EASY_JAPANESE,
        catalogue=script_messages(folder),
        constants=Constants(),
        details=details,
    )

    def translate(sentence: str) -> str:
        return without_furigana(translations(folder).gettext(sentence))

    title = translate(page.title) % details
    return render_template(
        "page.html", page=page, title=title, shell=to_builtins(shell), _=translate
    )


def _own_table(here: Visit) -> OwnTable | None:
    for number, name in here.club.tables.names.items():
        if here.roles.get(number) is Role.PLAYER:
            return OwnTable(number, name, f"{root_of(number)}/")
    return None
