"""The problem report: its pictures to look through, and then the file."""

from datetime import datetime

from flask import Blueprint, Response, request

from table.report.writing import write_report
from table.roles import Role
from table.table import Table
from webui.access import require
from webui.api.bodies import jpeg
from webui.payloads import ReportPictures, reply


def routes(table: Table) -> Blueprint:
    blueprint = Blueprint("report", __name__)
    blueprint.before_request(lambda: require(Role.PLAYER))

    @blueprint.get("/report")
    def pictures() -> Response:
        return reply(ReportPictures(list(table.camera.stills.pictures)))

    @blueprint.get("/report/<name>.jpg")
    def picture(name: str) -> Response:
        return jpeg(table.camera.stills.pictures.get(name))

    @blueprint.get("/report.zip")
    def file() -> Response:
        data = write_report(table, request.args.getlist("picture"), request.user_agent.string)
        name = f"scratchgo-report-{datetime.now():%Y%m%d-%H%M%S}.zip"
        headers = {"Content-Disposition": f"attachment; filename={name}"}
        return Response(data, mimetype="application/zip", headers=headers)

    return blueprint
