"""`scratchgo play`: referee live, and serve the scoreboard."""

from scratchgo import options, terminal
from storage.home import Home

EXAMPLES = (
    "play",
    "play --source phone",
    "play --source 1 --komi 0.5",
    "play --source game.mp4 --no-browser",
)


def play(
    source: options.Source = None,
    komi: options.Komi = None,
    gaps: options.GapRule = None,
    groups: options.GroupRule = None,
    host: options.Host = options.WHOLE_NETWORK,
    port: options.Port = None,
    no_browser: options.NoBrowser = False,
) -> None:
    """Referee a game live and serve its scoreboard. An unfinished game is resumed."""
    rules = options.rule_choices(komi, gaps, groups)
    from scratchgo.awake import staying_awake
    from scratchgo.qr_codes import show_pairing
    from scratchgo.serving import open_browser, serving, until_stopped
    from table.table import Table

    home = Home.locate()
    with (
        home.claim(),
        Table(home, rules) as table,
        serving(table, home.path, host, port) as site,
    ):
        table.watch(source)
        home.announce(site.url)
        terminal.say(f"Scoreboard: {site.url}\n", bold=True)
        show_pairing(site)
        if not no_browser:
            camera = table.snapshot().state.camera
            needs_phone = camera.kind == "phone" and camera.status != "photos"
            open_browser(site, "connect" if needs_phone else "")
        with staying_awake():
            until_stopped(table, site)
    terminal.say("Stopped.")
