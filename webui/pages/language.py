"""Choose each visitor's language, and load its catalogue."""

from functools import cache
from io import BytesIO
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po
from babel.support import Translations
from flask import Flask, Response, request
from flask_babel import Babel, get_locale

LANGUAGES = {"en": "English", "ja": "日本語"}
SOURCE_LANGUAGE = "en"

_FOLDER = Path(__file__).parent.parent / "translations"
_COOKIE = "scratchgo-language"
_COOKIE_SECONDS = 365 * 24 * 3600


def install(app: Flask) -> None:
    babel = Babel(app, default_locale=SOURCE_LANGUAGE, locale_selector=_chosen_language)
    # Flask-Babel looks only for compiled files. Compiling here leaves no build step to forget.
    with app.app_context():
        for language in LANGUAGES:
            babel.domain_instance.cache[language, babel.domain] = _translations(language)
    app.jinja_env.policies["ext.i18n.trimmed"] = True
    app.jinja_env.policies["json.dumps_kwargs"] = {"ensure_ascii": False}
    app.context_processor(_template_values)
    app.after_request(_remember_choice)


@cache
def catalogue(language: str) -> Catalog:
    if language == SOURCE_LANGUAGE:
        return Catalog(locale=language)
    with (_FOLDER / language / "LC_MESSAGES" / "messages.po").open("rb") as file:
        return read_po(file, locale=language)


@cache
def _translations(language: str) -> Translations:
    compiled = BytesIO()
    write_mo(compiled, catalogue(language))
    compiled.seek(0)
    return Translations(compiled)


@cache
def _script_messages(language: str) -> dict[str, str]:
    """What `static/js/lib/i18n.js` needs: each translation under its singular."""

    def first(forms: str | tuple[str, ...] | list[str]) -> str:
        return forms if isinstance(forms, str) else forms[0]

    return {first(m.id): first(m.string) for m in catalogue(language) if m.id and m.string}


def _chosen_language() -> str:
    # Werkzeug's best_match prefers any exact match, so it answers "ja-JP, en;q=0.5" with English.
    accepted = (tag.partition("-")[0].lower() for tag, weight in request.accept_languages if weight)
    wishes = (request.args.get("lang"), request.cookies.get(_COOKIE), *accepted)
    return next((wish for wish in wishes if wish and wish in LANGUAGES), SOURCE_LANGUAGE)


def _template_values() -> dict[str, object]:
    language = str(get_locale())
    return {"language": language, "languages": LANGUAGES, "catalogue": _script_messages(language)}


def _remember_choice(response: Response) -> Response:
    language = request.args.get("lang", "")
    if language in LANGUAGES:
        response.set_cookie(_COOKIE, language, _COOKIE_SECONDS, httponly=True, samesite="Lax")
    return response
