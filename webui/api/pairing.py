"""The links and QR codes that connect a phone or tablet, and who has connected."""

import io

import segno
from flask import Blueprint, Response, request, url_for

from table.roles import Role
from webui.access import require
from webui.addresses import own_address
from webui.payloads import PairedDevice, Pairing, reply
from webui.site import Site


def routes(site: Site) -> Blueprint:
    blueprint = Blueprint("pairing", __name__, url_prefix="/pairing")
    # The links hold the keys.
    blueprint.before_request(lambda: require(Role.PLAYER))

    def chosen(addresses: tuple[str, ...]) -> str:
        asked = request.args.get("address", "")
        return asked if asked in addresses else next(iter(addresses), own_address(site.host))

    @blueprint.get("")
    def pairing() -> Response:
        addresses = site.addresses
        address = chosen(addresses)
        devices = {
            role: PairedDevice(
                site.qr_link(role, address),
                url_for(".code", role=role.value, address=address),
                len(site.presence.connected(role)),
            )
            for role in Role
        }
        return reply(Pairing(bool(addresses), addresses, address, devices))

    @blueprint.get(f"/<any({', '.join(Role)}):role>.svg")
    def code(role: str) -> Response:
        picture = io.BytesIO()
        link = site.qr_link(Role(role), chosen(site.addresses))
        segno.make_qr(link, error="m").save(picture, kind="svg", light="#fff", omitsize=True)
        return Response(picture.getvalue(), mimetype="image/svg+xml")

    return blueprint
