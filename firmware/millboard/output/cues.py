"""What the board has to say, as a mask of points for each cue. How a cue looks is in looks.py."""

from ninemen import Hints
from ninemen.board import ALL, POINT_OF_BIT, count, mask_of
from ninemen.rules import BLACK, RED
from ninemen.turn import PASS

from ..referee.hypothesis import compare

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..input.debounce import Stones
    from ..referee import Referee
    from ..settings import Settings
    from ..table.adviser import Adviser

    Cues = dict[str, int]

# The cues that programs see. The others below are for the eye alone.
PUBLIC = ("legal", "movable", "closes", "blocks", "mill", "capture", "remove", "restore")
PUBLIC += ("from", "to", "good", "playable", "losing", "distrusted")
_CENTRE = mask_of(("c5", "d5", "e5", "c4", "e4", "c3", "d3", "e3"))


def find_cues(
    referee: "Referee", stones: "Stones", adviser: "Adviser", settings: "Settings"
) -> "Cues":
    game, story = referee.game, referee.story
    cues = {"touch": stones.touched, "distrusted": stones.distrusted}
    result = None if referee.leading or referee.reopened else game.result
    if result in (RED, BLACK):
        # Whatever hands do after a win, playing on or packing up, is no mistake.
        cues[f"{result} wins"] = ALL
        return cues
    muddled = _add_repairs(cues, referee)
    if story.debt:
        cues["mill"], cues["capture"] = story.debt.mill, story.debt.stones & ~referee.missing
        if adviser.thinking and game.position.turn == referee.terms.computer:
            cues["thinking"], cues["capture"] = story.position.other, 0
    elif not muddled:
        position = story.position
        in_air = 0 if position.own_hand else position.own & ~stones.glimpsed
        lifted = POINT_OF_BIT.get(in_air)
        if position.turn == referee.terms.computer:
            _add_computer(cues, referee, adviser)
        else:
            _add_hints(cues, referee, adviser, lifted, settings[position.turn + "_hints"])
        _add_advice(cues, referee, adviser)
        _add_standing(cues, referee, result is not None and not in_air)
    return cues


def _add_repairs(cues: "Cues", referee: "Referee") -> bool:
    """True if the stones are so far out that hints would only distract."""
    remove = referee.extra
    if referee.reopened and referee.stones:
        remove |= compare(referee.game.position, *referee.stones)[1]
    cues["remove"] = remove
    cues["restore"] = restore = referee.missing if referee.wrong else 0
    cues["restore red"] = restore & referee.story.position.stones(RED)
    return bool(remove) or referee.leading or count(restore) > 2


def _add_hints(
    cues: "Cues", referee: "Referee", adviser: "Adviser", lifted: "int | None", level: str
) -> None:
    if level == "off":
        return
    hints = Hints(referee.story.position, referee.game.rules, lifted)
    cues["legal"], cues["movable"] = hints.legal, hints.movable
    if level != "moves":
        cues["closes"], cues["blocks"] = hints.closes, hints.blocks
    if level == "coach" and hints.legal:
        for (source, target), grade in (adviser.grades or {}).items():
            if source == lifted:
                cues[grade] = cues.get(grade, 0) | 1 << target


def _add_computer(cues: "Cues", referee: "Referee", adviser: "Adviser") -> None:
    """Only the stone that the computer chose may be lifted for it."""
    source = adviser.turn.source if adviser.turn else None
    wrong = referee.missing & referee.story.position.own & ~(0 if source is None else 1 << source)
    cues["restore"] |= wrong
    cues["restore red"] |= wrong if referee.story.position.turn == RED else 0


def _add_advice(cues: "Cues", referee: "Referee", adviser: "Adviser") -> None:
    turn = adviser.turn
    if adviser.thinking:
        cues["thinking"] = referee.story.position.own or _CENTRE
    elif turn and turn.target is not None:
        cues["from"], cues["to"] = 0 if turn.source is None else 1 << turn.source, 1 << turn.target


def _add_standing(cues: "Cues", referee: "Referee", drawn: bool) -> None:
    game, position = referee.game, referee.story.position
    cues["turn"] = position.own or _CENTRE & position.empty
    if game.length and game.turns_from(game.length - 1) == [PASS]:
        cues["pass"] = position.other
    if drawn:
        cues["draw"] = ALL
