"""What the board wants now, read from its lights: a key of the catalogue, and its blanks."""

from typing import Any

from millboard.settings import Settings
from ninemen import Position, Rules, names_in
from ninemen.board import count, in_mills
from ninemen.moves import flies, places
from ninemen.rules import BLACK, RED, opponent_of

from ..wire import Reply

Prompt = dict[str, Any]

MOST_NAMED = 4  # more points than these are easier seen than heard
_HINTS = ("hint-place", "hint-move", "hint-stone")


def prompt_of(view: Reply, settings: Settings, rules: Rules) -> Prompt:
    """`follow` is set where there is only one thing to do, and so the page may offer to do it."""
    aside = view.get("aside")
    if view["menu"] or (aside and aside["name"] == "match_menu"):
        return {"key": "menu"}
    if chosen := view.get("declare", {}).get("chosen"):
        key = "resign" if chosen in (RED, BLACK) else "agree" if chosen == "draw" else "unlock"
        return {"key": key, "player": chosen, "follow": "declare"}
    if not aside:
        return _game(view, settings["opponent"], rules)
    if aside["name"] == "chooser":
        takes = settings["mills"] == "last-resort"
        return {"key": "choose", "switches": {"flying": settings["flying"], "mills": takes}}
    if aside["name"] == "set_up":
        step = "refused" if "no" in view["masks"] else aside["step"]
        return aside | {"key": f"set-up-{step}", "player": view["turn"]}
    return _exercise(view, settings.rules())


def _exercise(view: Reply, rules: Rules) -> Prompt:
    aside = view["aside"]
    if aside["step"] == "right" and aside.get("lesson") == "winning":
        return {"key": "last-lesson"}
    if aside["step"] in ("right", "wrong"):
        return {"key": "right" if aside["step"] == "right" else "wrong"}
    if aside["step"] == "laying" and "distrusted" not in view["masks"]:
        return aside | _laying(view) | {"follow": "repair"}
    if "gauge" not in view["masks"]:
        prompt = _game(view, aside["computer"], rules)
        taught = aside["name"] == "lesson" and prompt["key"] in _HINTS  # the rule says more
        if not taught and prompt["key"] not in ("begin", "place", "move", "fly", "put-down"):
            return prompt
    if aside["name"] == "puzzle":
        key = f"puzzle-{aside['goal']}{'-now' if aside['turns'] == 1 else ''}"
        return aside | {"key": key, "player": view["turn"]}
    variant = {"only_mills": f"-{rules.mills}", "blocked": f"-{rules.blocked}"}
    return {"key": f"lesson-{aside['lesson']}{variant.get(aside['lesson'], '')}"}


def _laying(view: Reply) -> Prompt:
    """One kind of step at a time."""
    lit, name = view["masks"], view["aside"]["name"]
    if "remove" in lit:
        return {"key": f"{name}-lay-off", "points": _listed(lit["remove"])}
    colour = RED if "restore red" in lit else BLACK
    points = lit.get("restore red") or lit.get("restore", 0)
    return {"key": f"{name}-lay-on", "points": _listed(points), "player": colour}


def _game(view: Reply, computer: str, rules: Rules) -> Prompt:
    lit, position = view["masks"], Position.parse(view["position"])
    if "distrusted" in lit:
        return {"key": "distrusted", "points": _listed(lit["distrusted"])}
    if ended := _ended(view):
        return ended
    if "remove" in lit or "restore" in lit:
        return _repair(view, position) | {"follow": "repair"}
    if "capture" in lit:
        player = BLACK if lit["capture"] & position.stones(RED) else RED
        if player == computer:
            points = _listed(lit["capture"])
            return {"key": "computer-capture", "points": points, "follow": "computer"}
        if "hinted" in lit:
            return {"key": "hint-capture", "points": _listed(lit["hinted"]), "follow": "hint"}
        return {"key": "capture", "player": player}
    prompt = _advice(view, position.turn == computer) or _turn(view, position, rules)
    passed = {"passed": opponent_of(position.turn)} if "pass" in lit else {}
    drawn = view.get("ending") if "draw" in lit and view["result"] == "draw" else None
    return prompt | {"player": position.turn, "drawn": drawn} | passed


def _ended(view: Reply) -> Prompt | None:
    lit, ending = view["masks"], None if "aside" in view else view.get("ending")
    if "turn" in lit:  # the game goes on, under a series' score or a draw that may be played on
        return None
    for colour in (RED, BLACK):
        if f"{colour} wins" in lit and (ending or "aside" in view or "series" not in view):
            return {"key": "wins", "player": colour, "ending": ending}
    return {"key": "draw", "ending": ending} if "draw" in lit else None


def _repair(view: Reply, position: Position) -> Prompt:
    lit, leading = view["masks"], view["leading"]
    remove, restore = lit.get("remove", 0), lit.get("restore", 0)
    colour = RED if restore & position.stones(RED) else BLACK
    if leading and not position.own | position.other:
        key = "clear"
    elif count(remove) + count(restore) > MOST_NAMED:
        key = "arrange"
    elif not restore:
        key = "remove" if count(remove) == 1 else "remove-several"
    elif count(restore) > 1 or count(remove) > 1:
        key = "remove-restore" if remove else "restore-several"
    elif not remove:
        key = "protected" if "mill" in lit and restore & in_mills(position.own) else "restore"
    elif remove != restore and remove & view["stones"][colour] and not leading:
        key = "move-back"
    else:
        key = "replace"
    return {"key": key, "remove": _listed(remove), "restore": _listed(restore), "player": colour}


def _advice(view: Reply, computers: bool) -> Prompt | None:
    lit, whose = view["masks"], "computer" if computers else "hint"
    if "from" in lit and "to" not in lit:
        return {"key": "hint-stone", "from": _listed(lit["from"])}
    if "to" not in lit:
        return {"key": f"{whose}-thinking"} if computers or view["thinking"] else None
    return {
        "key": f"{whose}-move" if "from" in lit else f"{whose}-place",
        "from": _listed(lit.get("from", 0)),
        "to": _listed(lit["to"]),
        "follow": whose,
    }


def _turn(view: Reply, position: Position, rules: Rules) -> Prompt:
    if places(position):
        return {"key": "place" if position.own | position.other else "begin"}
    if "cursor" in view["masks"]:
        return {"key": "touched", "points": _listed(view["masks"]["cursor"])}
    if position.own & ~view["stones"][position.turn]:
        return {"key": "put-down", "follow": "repair"}
    return {"key": "fly" if flies(position, rules) else "move"}


def _listed(mask: int) -> str:
    return ", ".join(names_in(mask))
