"""The translations: every `.po` file in a language's folder, read as one catalogue."""

from functools import cache
from io import BytesIO
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po
from babel.support import Translations

FOLDER = Path(__file__).parent.parent / "translations"


def read_file(path: Path) -> Catalog:
    with path.open("rb") as file:
        return read_po(file, locale=path.parent.name, abort_invalid=True)


@cache
def catalogue(language: str) -> Catalog:
    """Empty for English, which is the language of the source."""
    whole = Catalog(locale=language)
    for path in sorted((FOLDER / language).glob("*.po")):
        for message in read_file(path):
            if message.id:
                whole[message.id] = message
    return whole


@cache
def translations(language: str) -> Translations:
    """For the templates. Compiling here leaves no build step to forget."""
    compiled = BytesIO()
    write_mo(compiled, catalogue(language))
    compiled.seek(0)
    return Translations(compiled)


@cache
def script_messages(language: str) -> dict[str, str]:
    """For `static/js/lib/i18n.js`: each translation under its singular."""
    return {
        first_form(m.id): first_form(m.string) for m in catalogue(language) if m.id and m.string
    }


def first_form(forms: str | tuple[str, ...] | list[str]) -> str:
    return forms if isinstance(forms, str) else forms[0]
