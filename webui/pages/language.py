"""Choose each visitor's language, and give the templates its words."""

from flask import Flask, Response, request

from webui.pages.catalogues import script_messages, translations

LANGUAGES = {"en": "English", "ja": "日本語"}
SOURCE_LANGUAGE = "en"

_COOKIE = "scratchgo-language"
_COOKIE_SECONDS = 365 * 24 * 3600


def install(app: Flask) -> None:
    app.jinja_env.add_extension("jinja2.ext.i18n")
    app.jinja_env.install_gettext_callables(_gettext, _ngettext, newstyle=True)  # type: ignore[attr-defined]
    app.jinja_env.policies["ext.i18n.trimmed"] = True
    app.jinja_env.policies["json.dumps_kwargs"] = {"ensure_ascii": False}
    app.context_processor(_template_values)
    app.after_request(_remember_choice)


def chosen_language() -> str:
    """The language of the request being answered."""
    # Werkzeug's best_match prefers any exact match, so it answers "ja-JP, en;q=0.5" with English.
    accepted = (tag.partition("-")[0].lower() for tag, weight in request.accept_languages if weight)
    wishes = (request.args.get("lang"), request.cookies.get(_COOKIE), *accepted)
    return next((wish for wish in wishes if wish and wish in LANGUAGES), SOURCE_LANGUAGE)


def _gettext(message: str) -> str:
    return translations(chosen_language()).gettext(message)


def _ngettext(singular: str, plural: str, number: int) -> str:
    return translations(chosen_language()).ngettext(singular, plural, number)


def _template_values() -> dict[str, object]:
    language = chosen_language()
    return {"language": language, "languages": LANGUAGES, "catalogue": script_messages(language)}


def _remember_choice(response: Response) -> Response:
    language = request.args.get("lang", "")
    if language in LANGUAGES:
        response.set_cookie(_COOKIE, language, _COOKIE_SECONDS, httponly=True, samesite="Lax")
    return response
