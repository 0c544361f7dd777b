import json
from importlib.resources import files

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from dokuztas.gamefiles import MAX_BYTES, read_game
from dokuztas.review import MOST_TURNS_REVIEWED
from dokuztas.web.page import Page, Viewer

from ..virtual.desk import Desk
from .served import KEY, fetch, serving

TAP = {"action": "tap", "on": "d2"}
RECORD = {"rules": "dokuztas", "changes": {}, "start": ".../.../.../....../.../.../... r 9 9"}


@pytest.fixture
def desk():
    return Desk()


@pytest.fixture
def port(desk, capsys):
    with serving(desk) as server:
        assert server.server_address[0] == "127.0.0.1"
        yield server.http_port
    assert capsys.readouterr().err == ""


@pytest.mark.parametrize("name", ["127.0.0.1", "localhost"])
def test_its_own_page_is_answered(desk, port, name):
    host = f"{name}:{port}"
    page = fetch(port, Host=host)
    assert "Dokuz Taş" in page.text
    assert "default-src 'none'" in page.headers["Content-Security-Policy"]
    assert fetch(port, "/api/hands", TAP, Host=host, Origin=f"http://{host}").status == 200
    assert desk.moves == "d2"


@pytest.mark.parametrize(
    "headers",
    [
        {"Host": "board.example"},
        {"Host": "127.0.0.1.board.example"},
        {"Host": ""},
        {"Origin": "http://board.example"},
        {"Origin": "http://127.0.0.1:1"},
        {"Origin": "null"},
        {"Host": "board.example", "Origin": "http://board.example"},
        {"Sec_Fetch_Site": "cross-site"},
    ],
)
def test_another_site_is_refused(desk, port, headers):
    assert fetch(port, "/api/hands", TAP, **headers).status == 403
    assert fetch(port, "/api/live", **headers).status == 403
    assert desk.moves == ""


def test_a_link_from_another_site_opens_the_page(port):
    assert fetch(port, Sec_Fetch_Site="cross-site").status == 200


@pytest.mark.parametrize(
    ("path", "body", "headers", "status"),
    [
        ("/api/hands", b" " * 2_000_000, {}, 413),
        ("/", b"", {"Content_Length": "9" * 5000}, 413),
        ("/api/file", b"", {"Content_Length": str(2 * MAX_BYTES)}, 413),
        ("/api/hands", b"", {"Content_Length": "-1"}, 400),
        ("/api/hands", b"0\r\n\r\n", {"Transfer_Encoding": "chunked"}, 400),
        ("/api/hands", TAP, {"Content_Type": "text/plain"}, 415),
        ("/api/hands", b"\xff{", {}, 400),
        ("/api/hands", b"[" * 50_000, {}, 400),
        ("/api/hands", {"action": "tap", "on": "d4"}, {}, 400),
        ("/api/settings", {"set": {"level": "9"}}, {}, 400),
        ("/api/usb", {"line": "hello\nset level=8"}, {}, 400),
        ("/api/game", {"number": 7}, {}, 409),
        ("/api/file?number=2", b"d2 d6", {}, 400),
        ("/api/analyse", {"record": RECORD | {"turns": ".a...a.."}}, {}, 400),
        ("/../server.py", None, {}, 404),
    ],
    ids=range(15),
)
def test_a_bad_request_gets_one_sentence(port, path, body, headers, status):
    response = fetch(port, path, body, **headers)
    assert response.status == status
    assert json.loads(response.text)["error"].endswith(".")


_VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.text() | st.sampled_from(["tap", "d2", "hello"]),
    lambda inner: st.lists(inner) | st.dictionaries(st.sampled_from([*RECORD, "turns"]), inner),
    max_leaves=6,
)
_FIELDS = ["action", "on", "set", "line", "number", "record", "turns", "way", "result", "prompt"]


@settings(max_examples=40, suppress_health_check=list(HealthCheck))
@given(st.fixed_dictionaries(dict.fromkeys(_FIELDS, _VALUES)))
def test_no_body_breaks_a_route(port, body):
    for route in (
        "hands",
        "settings",
        "usb",
        "game",
        "file",
        "analyse",
        "play-on",
        "way",
        "follow",
    ):
        assert fetch(port, f"/api/{route}", body).status in (200, 400, 409)


def test_a_file_just_past_the_limit_is_refused_in_the_readers_words(port):
    reply = json.loads(fetch(port, "/api/file", b" " * (MAX_BYTES + 1)).text)
    assert reply["fault"]["cause"] == "too-big"


def test_only_a_guessed_preset_may_be_changed_and_the_files_own_changes_stay(port):
    def opened(text, query=""):
        reply = json.loads(fetch(port, "/api/file" + query, text.encode()).text)
        return reply["guess"], reply["game"]["preset"], reply["game"]["changes"]

    assert opened('[Rules "standard flying=off"]\nd2 d6') == (None, "standard", ["flying=off"])
    club = '[Event "Club, no flying"]\nd2 d6'
    for query in ("", "?rule=rules%3Dstandard"):
        assert opened(club, query) == ("standard", "standard", ["flying=off"])
    assert opened(club, "?rule=rules%3Ddokuztas")[:2] == ("dokuztas", "dokuztas")


@pytest.mark.parametrize("language", ["en", "tr"])
@pytest.mark.parametrize("kind", ["mistake", "blunder", "decisive", "slipping"])
def test_saving_again_replaces_the_marks_and_keeps_the_users_comments(port, kind, language):
    texts = json.loads((files("dokuztas.web") / "texts.json").read_text("utf-8"))
    text, mark = "d2 {? idea: güzel} d6", "? " + texts[f"saved.{kind}"][language].format(best="a1")
    for _ in range(2):
        reply = fetch(port, "/api/annotate", {"text": text, "marks": {"0": mark}})
        text = json.loads(reply.text)["text"]
    assert read_game(text).comments[1] == ["? idea: güzel", mark]


@pytest.mark.parametrize("extra", [0, 1])
def test_the_longest_game_that_can_be_reviewed_can_be_played_on(desk, port, extra):
    turns = ["b2-d2", "d6-f6", "d2-b2", "f6-d6"] * MOST_TURNS_REVIEWED
    text = "rr./.b./.../b....r/b../r../..b r 0 0\n" + " ".join(turns[: MOST_TURNS_REVIEWED + extra])
    reply = json.loads(fetch(port, "/api/file", text.encode()).text)
    if extra:
        assert reply["fault"]["details"] == {"limit": MOST_TURNS_REVIEWED}
    else:
        fetch(
            port, "/api/play-on", {"record": reply["game"]["record"], "turns": MOST_TURNS_REVIEWED}
        )
        assert len(desk.state["moves"]) == MOST_TURNS_REVIEWED


def test_the_stream_tells_only_what_is_new(desk):
    desk.click("d2")
    desk.think()
    viewer = Viewer(Page(desk))
    assert viewer.changes().keys() == {"mode", "state", "lights"}
    assert viewer.changes() == {}
    desk.click("d6")
    desk.think()
    heard = viewer.changes()
    assert (heard["state"]["moves"], len(heard["tones"])) == (["d2", "d6"], 2)


@pytest.mark.parametrize("key", [None, KEY[:-1], "%C5%9F"])
def test_without_the_key_no_game_is_read_or_changed(desk, key):
    with serving(desk) as server:
        paths = [name.split() for name in server.routes if " /api/" in name]
        assert len(paths) > 10
        for method, path in paths:
            assert (
                fetch(server.http_port, path, TAP if method == "POST" else None, key).status == 403
            )
        assert KEY not in fetch(server.http_port, key=key).text
    assert desk.moves == ""


def test_the_address_on_a_browsers_command_line_gives_the_key_once(desk):
    with serving(desk) as server:
        address = server.address_for_one_visit()
        path = address[address.index("/?") :]
        answers = [fetch(server.http_port, each, key=None) for each in (path[:-1], path, path)]
    assert KEY not in address
    assert [answer.headers["Location"] for answer in answers] == [None, server.address, None]
