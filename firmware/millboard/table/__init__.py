"""The life of games at the table: starting, saving, undoing, putting away and bringing back."""

from ninemen import Game
from ninemen.rules import STONES
from ninemen.turn import PASS

from ..clock import since
from ..referee import Referee
from ..storage.codec import from_record, pack_turns, to_record, unpack_turns

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from ninemen import Turn

    from ..settings import Settings
    from ..storage.codec import Record
    from ..storage.store import Store

CLEARED_MS = 1500  # of an empty board, before the game is put away
A_FEW_TURNS = 2


class Table:
    def __init__(self, settings: "Settings", store: "Store", random: "Callable[[], int]") -> None:
        self._settings, self._store, self._random = settings, store, random
        self._undone: list[Turn] = []  # until the stones follow, Undo itself can be undone
        self._emptied_at: int | None = None
        self._awaited = False  # the game's stones are yet to come, so an empty board is no clearing
        self.seed = random()
        self.referee = store.load_game(self._resume) or Referee(Game(settings.rules()))
        self.settings_changed()

    @property
    def game(self) -> Game:
        return self.referee.game

    @property
    def begun(self) -> bool:
        """Whether there is anything on this table worth keeping."""
        position = self.referee.story.position
        return bool(self._undone) or position.own_hand + position.other_hand < 2 * STONES

    def see(self, now: int, red: int, black: int) -> "str | None":
        """The settled stones have changed. Returns the sound that this calls for."""
        referee = self.referee
        length, debt, was_wrong = self.game.length, referee.story.debt, self._mistaken()
        arriving = referee.stones == (0, 0) and red | black
        referee.see(now, red, black)
        self._awaited = self._awaited and referee.leading and not arriving
        if not referee.leading and not red | black and len(self._undone) > A_FEW_TURNS:
            self.start()  # undone to the very start and cleared: keep it, as any cleared game
            return None
        self._emptied_at = now if self.begun and not (red | black or self._awaited) else None
        self.save()
        if self.game.length > length:
            return "win" if self.game.result in ("red", "black") else "turn"
        if referee.story.debt and not debt:
            return "mill"
        return "mistake" if self._mistaken() and not was_wrong else None

    def _mistaken(self) -> bool:
        referee = self.referee
        objects = referee.wrong and not referee.leading and (referee.extra or referee.story.debt)
        return bool(objects) and self.game.result not in ("red", "black")

    def wait(self, now: int) -> bool:
        """Let time pass. True if an empty board has just started a new game."""
        if self._emptied_at is None or since(now, self._emptied_at) < CLEARED_MS:
            return False
        self.start()
        return True

    def start(self, game: "Game | None" = None) -> None:
        """Put the game away, and lead the stones to `game` or to an empty board."""
        if self.begun:
            self._replay_undone()
            self._store.keep_game(self.record())
        self.seed = self._random()
        self._awaited = game is not None
        self._seat(Referee(game or Game(self._settings.rules())))

    def undo(self) -> None:
        """Go back to a player's last turn, or on a fresh board to the game before."""
        game, referee = self.game, self.referee
        if not self.begun:
            earlier = self._store.bring_back(self._resume)
            if earlier:
                self._awaited = True
                self._seat(earlier)
            return
        computer = referee.terms.computer
        # A turn that still owes its capture is not in the game, and so is undone by forgetting it.
        done = bool(referee.story.debt) and not referee.reopened and game.position.turn != computer
        done = done or self._emptied_at is not None  # just tipped over: it is the clearing to undo
        empty = referee.stones == (0, 0)
        self._awaited = self._awaited or empty
        # On an empty board the first turn stays, or the game would be gone with no stone moved.
        while game.length > empty and not done:
            self._undone.append(game.undo())
            done = self._undone[-1] != PASS and game.position.turn != computer
        self._lead()

    def cancel_undo(self) -> bool:
        """Forget Undo's presses, if the stones have not yet followed. True if there were any."""
        referee = self.referee
        if not referee.leading:
            return False
        if referee.stones == (0, 0) and not self._undone:
            self.start()
            return True
        self._replay_undone()
        referee.leading = self._awaited  # else the stones may show a move that owed a capture
        referee.look_again()
        self.save()
        return True

    def pause(self) -> None:
        """The stones are about to be used for something else: afterwards, lead them back."""
        self.referee.pause()
        self._awaited, self._emptied_at = True, None
        self.save()

    def settings_changed(self) -> None:
        """New rules wait for the next game, so that no setting can end or spoil this one."""
        rules = self._settings.rules()
        if not self.begun and (rules != self.game.rules or rules.preset != self.game.rules.preset):
            self._seat(Referee(Game(rules)))
        self._set_terms()
        self.referee.look_again()
        if self.begun:
            self.save()

    def save(self) -> None:
        if not self.referee.leading:
            self._undone = []
        self._store.save_game(self.record())

    def _replay_undone(self) -> None:
        if self._undone:
            turns, self._undone = self._undone, []
            for turn in reversed(turns):
                # Where the game stops at a forced pass, the referee has played it already.
                if turn != PASS or self.game.legal_turns() == [PASS]:
                    self.game.play(turn)
            self.referee.lead()

    def _seat(self, referee: Referee) -> None:
        referee.stones = self.referee.stones
        self.referee = referee
        self._set_terms()
        self._lead()

    def _lead(self) -> None:
        self._emptied_at = None
        self.referee.lead()
        self.save()

    def _set_terms(self) -> None:
        terms, opponent = self.referee.terms, self._settings["opponent"]
        terms.takebacks = self._settings["takebacks"]
        terms.computer = None if opponent == "off" else opponent

    def record(self) -> "Record":
        """The game in play, and all that is needed to resume it."""
        referee, record = self.referee, to_record(self.game)
        record["final"], record["open"] = referee.final, pack_turns(referee.story.turns)
        record["leading"], record["undone"] = referee.leading, pack_turns(self._undone)
        record["awaited"], record["seed"] = self._awaited, self.seed
        return record

    def _resume(self, record: "Record") -> Referee:
        referee = Referee(from_record(record), bool(record["leading"]))
        referee.reopen(record["final"], unpack_turns(record["open"]))
        self._undone, self.seed = unpack_turns(record["undone"]), int(record["seed"])
        self._awaited = bool(record["awaited"])
        return referee
