"""The score of a best of so many. Each game's record has it as it stood before that game."""

from ninemen import Game, Rules
from ninemen.board import mask_of
from ninemen.moves import is_opening
from ninemen.rules import BLACK, RED, opponent_of

from ..output.squares import INNER, MIDDLE, OUTER
from ..storage.atomic import Damaged
from ..storage.codec import about_in, from_record

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..output.cues import Cues
    from ..storage.codec import Record
    from ..storage.store import Store

_CUES = {RED: "red wins", BLACK: "black wins", "draw": "gauge"}


class Series:
    def __init__(self, games: int, about: "Record", store: "Store | None") -> None:
        """`store` is given if the power may have gone between filing a game and saving the next."""
        self._games = games
        if store and store.kept:
            self._recover(about, store.kept_game(store.kept[-1]))
        if about.get("series", {}).get("games") != games:
            about["series"] = self._fresh()

    def _fresh(self) -> "Record":
        return {"games": self._games, "results": []}

    def _recover(self, about: "Record", kept: "Record | None") -> None:
        if not kept or "series" not in kept:
            return
        try:
            game, said = from_record(kept), about_in(kept)
        except Damaged:
            return
        about["series"] = said["series"]
        if self.count(about, said.get("result") or game.result, game.start.turn):
            about["names"] = said.get("names", {})

    def _outcome(self, results: "list[str]") -> "str | None":
        """Who has won the series, once the other cannot catch up; or that it is drawn."""
        lead, to_come = results.count(RED) - results.count(BLACK), self._games - len(results)
        if abs(lead) > to_come:
            return RED if lead > 0 else BLACK
        return None if to_come > 0 else "draw"

    def begin(self, about: "Record") -> None:
        """A game has begun, so a series that was over makes way for the next."""
        if "series" not in about or self._outcome(about["series"]["results"]):
            about["series"] = self._fresh()

    def count(self, about: "Record", result: "str | None", starter: str) -> bool:
        """A game has been put away. True if the same players go on."""
        if result:
            self.begin(about)
            series = dict(self._fresh(), results=about["series"]["results"] + [result])
            if not self._outcome(series["results"]):
                series["first"] = opponent_of(starter)
            about["series"] = series
        return "first" in about.get("series", ())

    def rules(self, rules: Rules, about: "Record") -> Rules:
        """These, with the player whose turn it is to start."""
        first = about.get("series", {}).get("first")
        return Rules(rules.preset, **dict(rules.changes, first=first)) if first else rules

    def opened(self, game: Game, about: "Record") -> Game:
        """The game to play for one that has been given."""
        about.setdefault("series", self._fresh())
        blank = is_opening(game.position) and "first" in about["series"]
        return Game(self.rules(game.rules, about)) if blank else game

    def status(self, about: "Record", result: "str | None") -> "Record":
        results = about.get("series", {}).get("results", []) + ([result] if result else [])
        return {"games": self._games, "results": results, "result": self._outcome(results)}

    def add_cues(self, cues: "Cues", about: "Record") -> bool:
        """A ring for each game so far, and the inner square for the outcome. False if none."""
        score = self.status(about, None)
        marks = list(zip(score["results"], OUTER + MIDDLE))
        marks += [(score["result"], point) for point in INNER if score["result"]]
        for result, point in marks:
            cues[_CUES[result]] = cues.get(_CUES[result], 0) | mask_of([point])
        return bool(marks)
