import csv
import re

import cv2
import numpy as np
from playwright.sync_api import expect

from club.players import Details
from referee.rules.house_rules import STANDARD
from storage.rows import timestamp
from storage.tables import MAX_TABLES
from storage.tournaments import System, Tournament
from table.roles import Role
from tests.club.clubhouse import WON_BY, play
from tests.webui.browser.layout import expect_fits_a_small_phone, resize
from tests.webui.browser.room import BOARDS, ORGANISER, dialog, from_menu, press, tap
from tests.webui.browser.tour import start_a_tournament
from tools.browser import PROJECTOR, IdleCamera, Screen
from vision.live.source import SourceStatus
from vision.reader import Reader
from vision.render.photo import Studio
from vision.render.texture import GAMMA

BY_STRENGTH = ["山田 さくら", "=Ben", "Cai", "<b>Dee", "Eve"]
REGISTER = "3年2組 名簿,\n番号,氏名\n" + "".join(f"{n},{x}\n" for n, x in enumerate(BY_STRENGTH))


def standings(page):
    return page.locator("#standings tbody tr").locator("th, td.total")


def expect_standings(page, *rows):
    expect(standings(page)).to_have_text([str(cell) for row in rows for cell in row])


def stronger(names):
    return min(names, key=lambda colour: BY_STRENGTH.index(names[colour]))


def choose_result(page, row, label):
    press(row, "Result")
    dialog(page).get_by_label(label).check()
    expect_fits_a_small_phone(page)
    press(dialog(page), "Save")
    expect(dialog(page)).to_have_count(0)


def test_a_family_sees_nothing_of_the_club_but_one_line_in_the_laptops_menu(room):
    tablet, laptop = room.open(), room.open(role=ORGANISER)
    from_menu(tablet, "New game")
    expect(dialog(tablet).get_by_role("textbox", name="Black")).to_be_visible()
    for page in (tablet, laptop):
        assert not re.search("club|table|tournament", page.locator("body").inner_text(), re.I)
    assert tablet.locator("a[href*=club]").count() == 0
    expect(laptop.locator("a[href*=club]")).to_have_text(["Run a club", "Backups"])


def test_a_round_robin_of_five_on_two_tables(room):
    laptop = room.open("/club/tables", ORGANISER)
    press(laptop, "Add a table")
    expect(laptop.locator("#tables li")).to_have_count(2)
    tables = {1: room.players, 2: room.at[2]}
    tables[2].table.watch(IdleCamera())
    tablet = room.open("/tables/2/", table=2)

    laptop.get_by_role("link", name="Players").click()
    press(laptop, "Add players")
    file = {"name": "名簿.csv", "mimeType": "text/csv", "buffer": REGISTER.encode("cp932")}
    dialog(laptop).get_by_label("class list").set_input_files(file)
    expect(dialog(laptop).locator(".preview li")).to_have_text(BY_STRENGTH)
    press(dialog(laptop), "Add")
    expect(laptop.locator("#players a")).to_have_text(BY_STRENGTH)

    # Before the tournament, two children tap their names for a friendly game.
    from_menu(tablet, "New game")
    press(dialog(tablet), "Eve")
    press(dialog(tablet), "Cai")
    press(dialog(tablet), "Start")
    expect(tablet.locator(".card .name")).to_have_text(["Eve", "Cai"])

    laptop.get_by_role("link", name="Tournament").click()
    press(laptop, "New tournament")
    press(dialog(laptop), "Start")
    corrected = None
    for number in range(1, 6):
        this_round = laptop.locator(f"[data-round='{number}']")
        expect(this_round).to_contain_text("Bye: ")
        expect(tablet.locator("#called")).to_contain_text(f"Round {number}.")
        called = {at: table.state["club"]["called"]["names"] for at, table in tables.items()}
        pairs = {
            at: {"black": each["black"], "white": each["white"]} for at, each in called.items()
        }
        expect(tablet.locator("#called bdi")).to_have_text(list(pairs[2].values()))
        for at, names in pairs.items():
            pair, winner = set(names.values()), stronger(names)
            if pair == {"Cai", "Eve"}:
                row = this_round.locator("li", has_text="Cai")
                choose_result(laptop, row, "They will play on a board with no camera")
                choose_result(laptop, row, "Cai won")
                expect(row).to_contain_text("Cai won · By hand")
            elif pair == set(BY_STRENGTH[:2]):
                # They may have sat down the other way round.
                tables[at].say("names", names={"black": BY_STRENGTH[0], "white": "=Ben"})
                play(tables[at], "white")
                corrected = this_round.locator("li", has_text="=Ben")
            else:
                play(tables[at], winner)
    expect(laptop.locator("#about")).to_contain_text("All games are played")
    expect(tablet.locator("#called")).to_have_count(0)
    sakura, ben, *others = BY_STRENGTH
    rest = list(zip(others, (2, 1, 0), strict=True))
    expect_standings(laptop, (ben, 4), (sakura, 3), *rest)
    corrected.get_by_role("link", name="Game").click()
    laptop.get_by_role("link", name="See the evidence").click()
    press(laptop, "Replace the move")
    tap(dialog(laptop), "A1")
    press(dialog(laptop), "left")
    press(dialog(laptop), "Replace the move")
    expect(laptop.locator("#sum tfoot td")).to_have_text(["16", "13.5"])
    laptop.goto(room.url("/club/tournament", ORGANISER))
    expect_standings(laptop, (sakura, 4), (ben, 3), *rest)
    expect_fits_a_small_phone(laptop)

    with laptop.expect_download() as download:
        laptop.get_by_role("link", name="Download CSV").click()
    data = download.value.path().read_bytes()
    assert data.startswith(b"\xef\xbb\xbf")
    assert list(csv.reader(data.decode("utf-8-sig").splitlines())) == [
        ["Place", "Name", "Points", "Wins", "Draws", "Losses", "Byes", "SOS", "SODOS"],
        ["1", sakura, "4", "4", "0", "0", "1", "6", "6"],
        ["2", "'=Ben", "3", "3", "0", "1", "1", "7", "3"],
        ["3", "Cai", "2", "2", "0", "2", "1", "8", "1"],
        ["4", "'<b>Dee", "1", "1", "0", "3", "1", "9", "0"],
        ["5", "Eve", "0", "0", "0", "4", "1", "10", "0"],
    ]

    laptop.get_by_role("link", name="Cai").click()
    expect(laptop.locator("#totals dd")).to_have_text(["2", "0", "2"])
    laptop.locator("#content").get_by_role("link", name="Past games").click()
    expect(laptop.locator("#games li")).to_have_count(3)


def test_the_overview_shows_every_score_and_which_table_needs_an_adult(room):
    room.club.tables.add(2)
    room.at[2].table.watch(IdleCamera())
    projector = room.open("/club", role=Role.SPECTATOR)
    room.players.show(*WON_BY["black"][:3])
    room.at[2].show(*WON_BY["white"][:6])
    cards = projector.locator("#boards > li")
    for index, players in enumerate((room.players, room.at[2])):
        score = [f"{each + 2.5:g}" for each in players.game["score"].values()]
        expect(cards.nth(index).locator(".points")).to_have_text(score)
    expect(projector.locator(".needs-adult")).to_have_count(0)
    room.camera.status = SourceStatus.UNPLUGGED
    expect(cards.first).to_contain_text("Needs an adult: The camera is unplugged")
    room.at[2].show(WON_BY["white"][6])
    expect(cards.last).to_contain_text("Move 7")
    expect(projector.locator(".needs-adult")).to_have_count(1)


def test_eight_tables_fit_a_projector_and_one_with_no_camera_is_pointed_out(room):
    room.players.show(*WON_BY["black"][:3])
    for number in range(2, MAX_TABLES + 1):
        room.club.tables.add(number)
    start_a_tournament(room, [f"長谷川 龍之介{number}" for number in range(16)])
    projector = room.open("/club", ORGANISER, PROJECTOR)
    expect(projector.locator("#summary td").first).to_be_visible()
    waiting = projector.get_by_text("Needs an adult: Waiting for the phone")
    expect(waiting).to_have_count(MAX_TABLES - 1)
    for screen in (PROJECTOR, Screen("720p", 1280, 720), Screen("XGA", 1024, 768)):
        resize(projector, screen)
        assert projector.evaluate("document.documentElement.scrollHeight") <= screen.height


CLASS_LIST = """\
保護者氏名,児童氏名,ふりがな,クラス,メモ
佐藤 一,佐藤 蓮,さとう れん,3A,Ren
佐藤 二,佐藤 蓮,さとう れん,4B,Len
木村 三,木村 律,きむら りつ,4B,Ritsu
,転校した子,,,
"""


def add_list(laptop, text):
    press(laptop, "Add players")
    dialog(laptop).get_by_label("Type or paste").fill(text)


def test_the_teacher_mends_the_guess_and_next_terms_list_makes_no_duplicates(room):
    laptop = room.open("/club/players", ORGANISER)
    add_list(laptop, CLASS_LIST)
    expect(dialog(laptop).locator(".preview li")).to_have_count(4)
    dialog(laptop).get_by_label("Row 5").uncheck()
    dialog(laptop).get_by_label("Column 2").select_option("Not used")
    dialog(laptop).get_by_label("Column 5").select_option("Given name")
    expect(dialog(laptop).locator(".preview ruby").last).to_have_text("Ritsuきむら りつ")
    dialog(laptop).get_by_label("Column 5").select_option("Not used")
    dialog(laptop).get_by_label("Column 2").select_option("Whole name")
    expect(dialog(laptop).locator(".preview li").last).to_have_text("木村きむら 律りつ (4B)")
    press(dialog(laptop), "Add")
    names = laptop.locator("#players a")
    expect(names).to_contain_text(["(3A)", "(4B)", "木村"])

    add_list(laptop, "氏名,クラス\n佐藤 蓮,4B\n佐藤 蓮,5A\n木村 律,5A")
    choices = dialog(laptop).locator(".namesakes select")
    expect(choices).to_have_count(3)
    expect(dialog(laptop).get_by_role("button", name="Add", exact=True)).to_be_disabled()
    choices.nth(0).select_option("The same child as 佐藤 蓮 (3A)")
    choices.nth(1).select_option("The same child as 佐藤 蓮 (4B)")
    expect_fits_a_small_phone(laptop)
    press(dialog(laptop), "Add")
    expect(names).to_contain_text(["(4B)", "(5A)", "木村"])
    expect(names).to_have_count(3)


def test_two_children_are_offered_an_even_game_and_the_term_counts_their_games(room):
    room.club.players.take_in([(Details("蓮", "れん", "3A"), None), (Details("Ann"), None)])
    for _ in range(3):
        room.players.say("next-game", names={"black": "蓮", "white": "Ann"})
        play(room.players, "black")
    prisoners = room.players.game["prisoners"]
    # The first offer loads a library, which a busy machine may take long over.
    room.club.handicaps.offer("蓮", "Ann", STANDARD)
    tablet = room.open()
    from_menu(tablet, "New game")
    expect(dialog(tablet).get_by_text("れん")).to_be_visible()
    expect(tablet.locator("#handicap-offer")).to_contain_text("give Ann a head start")
    press(dialog(tablet), "Play it that way")
    press(dialog(tablet), "Start")
    expect(dialog(tablet)).to_have_count(0)
    handicap = room.players.state["next"]["names"]["terms"]["handicap"]
    assert abs(prisoners["black"] - prisoners["white"] + handicap - 2.5) == 0.5

    laptop = room.open("/club/term", ORGANISER)
    expect(laptop.locator("#totals dd")).to_have_text(["1", "2", "3"])
    with laptop.expect_download() as download:
        laptop.get_by_role("link", name="Download CSV").click()
    rows = list(csv.reader(download.value.path().read_text("utf-8-sig").splitlines()))
    assert rows[1] == ["蓮", "れん", "3A", "1", "3", "3", "0", "", "0", "", "1"]


def with_paper_board(studio, picture):
    """The sheet, nine cells wide with a white edge, in the place of the wooden board."""
    ground, surface = studio._ground, studio._surface
    (edge, _), (start, _), (end, _) = (ground.pixel(at, at) for at in (-0.8, -0.5, 8.5))
    surface[edge:-edge, edge:-edge] = 0.85
    sheet = cv2.resize(picture, (end - start,) * 2, interpolation=cv2.INTER_AREA)
    surface[start:end, start:end] = 0.85 * (sheet / 255) ** GAMMA + 0.02
    return studio


def test_the_printed_board_is_one_page_that_our_reader_reads(room):
    laptop = room.open("/club/paper-board", ORGANISER)
    laptop.emulate_media(media="print")
    printed = laptop.locator(".paper-board").screenshot()
    assert len(re.findall(rb"/Type /Page\b", laptop.pdf(format="A4"))) == 1
    picture = cv2.imdecode(np.frombuffer(printed, np.uint8), cv2.IMREAD_COLOR)
    for seed, rows in enumerate((BOARDS[0], BOARDS[-1])):
        studio = with_paper_board(Studio(seed, (960, 720)), picture)
        assert Reader().read(studio.shoot(rows)).rows == tuple(rows)


def test_the_language_link_stays_with_the_tournament_that_is_open(room):
    start_a_tournament(room)
    room.club.director.rename(1, "Spring Cup")
    room.club.director.start(Tournament(2, timestamp(), System.ROUND_ROBIN, None, ()), [1, 2])
    laptop = room.open("/club/tournament", ORGANISER)
    laptop.get_by_role("link", name="Spring Cup").click()
    laptop.get_by_role("link", name="日本語").click()
    expect(laptop.get_by_role("link", name="賞状")).to_be_visible()
    expect(laptop.locator("h1")).to_have_text("Spring Cup")


def test_two_tables_that_call_their_next_pairs_fit_a_small_projector(room):
    start_a_tournament(room, [f"長谷川 龍之介{number}" for number in range(6)])
    play(room.players, "black")
    room.club.refresh()
    room.camera.status = SourceStatus.UNPLUGGED
    projector = room.open("/club", ORGANISER, Screen("720p", 1280, 720))
    first = projector.locator("#boards > li").first
    expect(first).to_contain_text(re.compile("Needs an adult.*Next game:"))
    expect(projector.locator("#summary td").first).to_be_visible()
    sizes = projector.evaluate(
        "[document.documentElement].map(e => [e.scrollWidth, e.scrollHeight])"
    )
    assert sizes == [[1280, 720]]
