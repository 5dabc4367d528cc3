"""Who may do what: keys, foreign pages, and what a browser is told to allow."""

from urllib.parse import quote, urlencode, urlsplit

from flask import Flask, Response, g, make_response, redirect, request
from werkzeug.datastructures import WWWAuthenticate
from werkzeug.exceptions import Forbidden, Unauthorized

from storage.home import FIRST_TABLE
from table.roles import Role
from webui.addresses import is_local_name, is_loopback, origin
from webui.errors import is_api_request
from webui.passes import is_organisers_pass, make_organisers_pass, make_pass, role_of_pass
from webui.site import Site

_COOKIE_SECONDS = 400 * 24 * 3600
"""The longest that browsers allow."""

_PROXY_HEADERS = ("Forwarded", "X-Forwarded-For", "X-Real-IP", "Via")

_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; img-src 'self' blob: data:; media-src 'self' blob: data:; "
        "object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
    ),
    # Cookies do not tell ports apart: without this, another local site could show our pictures.
    "Cross-Origin-Resource-Policy": "same-origin",
    "Permissions-Policy": "camera=(self), screen-wake-lock=(self), microphone=(), geolocation=()",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


def install(app: Flask, site: Site) -> None:
    """Check every request. Sets `role`, `is_organiser`, `on_laptop` and `secure_origin` in `g`."""

    @app.before_request
    def admit() -> Response | None:
        name = _host_name()
        g.on_laptop = _is_laptop(name)
        g.secure_origin = origin("https", name, site.secure_port)
        g.role, g.is_organiser = Role.SPECTATOR, False
        _refuse_foreigners(name, site)
        g.role = site.keys.role_for(*_offered_keys(site))
        g.is_organiser = site.keys.admit_organiser(*_offered_keys(site))
        is_page = request.url_rule is not None and not is_api_request()
        if is_page:
            g.made_organiser = g.on_laptop or _is_organiser_by_address(site)
            g.is_organiser |= g.made_organiser
            g.granted = Role.PLAYER if g.made_organiser else _role_in_address(site)
            g.role = g.role if g.role.includes(g.granted) else g.granted
        if not g.on_laptop:
            site.presence.hear(g.role, request.remote_addr or "")
        return _without_key(site) if is_page and "key" in request.args else None

    @app.template_global()
    def camera_pass() -> str | None:
        """For the link to the HTTPS page, whose warning some browsers cannot get past."""
        return make_pass(site.keys, Role.CAMERA) if g.role.includes(Role.CAMERA) else None

    @app.after_request
    def finish(response: Response) -> Response:
        response.headers.update(_HEADERS)
        response.headers.setdefault("Cache-Control", "no-store" if is_api_request() else "no-cache")
        role = g.get("granted", Role.SPECTATOR)
        name, key = _cookie_name(role, site), site.keys.key_for(role)
        if g.get("made_organiser"):
            name, key = _organisers_cookie(site), site.keys.organiser
        if key:
            # Not Secure, and only Lax, so that it follows the link from our HTTP port to HTTPS.
            response.set_cookie(name, key, _COOKIE_SECONDS, httponly=True, samesite="Lax")
        return response


def require(role: Role) -> None:
    """Refuse the request unless it carries a key for this role or a higher one."""
    if g.role is Role.SPECTATOR and role is not Role.SPECTATOR:
        message = "This needs a key. Scan a QR code on the laptop."
        raise Unauthorized(message, www_authenticate=WWWAuthenticate("Bearer"))
    g.role.require(role)


def require_organiser() -> None:
    require(Role.CAMERA)
    if not g.is_organiser:
        raise Forbidden("This needs the organiser's key. Do it on the laptop.")


def may_play_at(site: Site) -> bool:
    """Whether this request's device could play at that table, which need not be this one."""
    return site.keys.role_for(*_offered_keys(site)) is Role.PLAYER


def _host_name() -> str:
    try:
        return urlsplit("//" + request.headers.get("Host", "")).hostname or ""
    except ValueError:
        return ""


def _is_laptop(host_name: str) -> bool:
    # A proxy or tunnel on this computer makes every visitor seem to come from it.
    is_relayed = any(header in request.headers for header in _PROXY_HEADERS)
    return is_loopback(host_name) and is_loopback(request.remote_addr or "") and not is_relayed


def _refuse_foreigners(host_name: str, site: Site) -> None:
    if not is_local_name(host_name) and host_name != site.host.lower():
        raise Forbidden("Open scratchgo by the address that it printed, not by another name.")
    own = f"{request.scheme}://{request.host}"
    # Browsers leave Origin out when they fetch a picture, but say here who asked for it.
    is_embedded = (
        request.headers.get("Sec-Fetch-Site") in ("cross-site", "same-site")
        and request.headers.get("Sec-Fetch-Mode") != "navigate"
    )
    if request.headers.get("Origin", own) != own or is_embedded:
        raise Forbidden("Only scratchgo's own pages may do this.")


def _cookie_name(role: Role, site: Site) -> str:
    """One for each role and table, so that scanning a second code never undoes the first."""
    table = "" if site.table_id == FIRST_TABLE else f"-{site.table_id}"
    return f"scratchgo-{role}-{site.port}{table}"


def _organisers_cookie(site: Site) -> str:
    return f"scratchgo-organiser-{site.port}"


def _offered_keys(site: Site) -> list[str]:
    bearer = request.headers.get("Authorization", "").removeprefix("Bearer ")
    names = [_organisers_cookie(site), *(_cookie_name(role, site) for role in Role)]
    return [bearer, *(request.cookies.get(name, "") for name in names)]


def _is_organiser_by_address(site: Site) -> bool:
    if "key" in request.args:
        return site.keys.admit_organiser(request.args["key"])
    return is_organisers_pass(site.keys, request.args.get("pass", ""))


def _role_in_address(site: Site) -> Role:
    if "key" in request.args:
        return site.keys.role_for(request.args["key"])
    return role_of_pass(site.keys, request.args.get("pass", ""))


def _without_key(site: Site) -> Response:
    """A QR code's key is in a cookie. In the address bar, which others can read, leave a pass."""
    kept = [pair for pair in request.args.items(multi=True) if pair[0] not in ("key", "pass")]
    if _is_organiser_by_address(site):
        kept.append(("pass", make_organisers_pass(site.keys)))
    elif granted := make_pass(site.keys, _role_in_address(site)):
        kept.append(("pass", granted))
    rest = urlencode(kept)
    path = quote(request.script_root + request.path)
    return make_response(redirect(path + (f"?{rest}" if rest else ""), 303))
