"""A seeded game, played with every untidy habit mixed in, and what the record must say.

The hands never do what a sensor could not tell from another legal turn. Each such limit is a
condition below, and docs/internals/referee.md lists them.
"""

import random

from ninemen import POINTS, Game, names_in
from ninemen.board import NEIGHBOURS, in_mills, mask_of
from ninemen.moves import targets
from ninemen.rules import opponent_of
from ninemen.turn import PASS

from .hands import Hands

LONGEST = 60


def stones_of(position):
    return {p: colour for colour in ("red", "black") for p in names_in(position.stones(colour))}


def adjacent(first, second):
    return NEIGHBOURS[POINTS.index(first)] & mask_of([second])


class UntidyGame:
    """`hands.events` is the trace, and `expected` holds the moves at each of its looks."""

    def __init__(self, seed, settings, longest=LONGEST):
        self.rng = random.Random(seed)
        self.hands = Hands(self.rng)
        self.sees_colour = settings["sensors"] == "colour"
        self.takebacks = settings["takebacks"]
        rules = settings.rules()
        black_starts = rules.first == "either" and self.sees_colour and self.rng.random() < 0.5
        self.game = Game(rules, ".../.../.../....../.../.../... b 9 9" if black_starts else None)
        self.expected = []
        self.habits = []  # the name of each habit, as it is used
        slips = (
            self.hands.glitch,
            self.fidget,
            self.spill,
            self.illegal,
            self.power_cut,
            self.undo,
        )
        while self.game.length < longest and self.game.legal_turns():
            for slip in self.rng.sample(slips, self.rng.choice([0, 0, 1, 1, 2])):
                if self.game.length > 1:
                    self._use(slip)
                    self.look()
            self.take_turn()
            self.look()

    def _use(self, habit, *arguments):
        done = habit(*arguments) is not False
        self.habits += [habit.__name__] * done
        return done

    def look(self):
        self.hands.pause(500, 600)
        self.hands.say("look")
        self.hands.pause(10)
        self.expected.append([str(turn) for turn in self.game.turns])

    def choose(self):
        turns = self.game.legal_turns()
        mills = [turn for turn in turns if turn.captures]
        return self.rng.choice(mills if mills and self.rng.random() < 0.8 else turns)

    def record(self, turn):
        """Play `turn` in the true game, and return its steps: lift, land, and each capture."""
        colour = self.game.position.turn
        lift = [] if turn.source is None else [(POINTS[turn.source], None)]
        takes = [(point, None) for point in self._capture_order(turn)]
        self.game.play(turn)
        if self.game.legal_turns() == [PASS]:
            self.game.play(PASS)
        return lift, [(POINTS[turn.target], colour)], takes

    def _capture_order(self, turn):
        protected = in_mills(self.game.position.other)
        return names_in(turn.captures & ~protected) + names_in(turn.captures & protected)

    def do(self, *groups, gap=(130, 900)):
        for point, colour in [step for group in groups for step in group]:
            self.hands.land(point, colour) if colour else self.hands.lift(point)
            self.hands.pause(*gap)

    # Ways to take a turn. Each returns False, having done nothing, where it does not apply.

    def take_turn(self):
        turn = self.choose()
        if self.rng.random() < 0.15:
            self._use(self.second_thoughts, turn)
        ways = [
            self.tidy,
            self.capture_first,
            self.protected,
            self.other_capture,
            self.cut_mid_turn,
        ]
        ways += [self.eager, self.overlap, self.quick, self.knock]
        self.rng.shuffle(ways)
        any(self._use(way, turn) for way in ways)

    def tidy(self, turn):
        self.do(*self.record(turn))

    def _just_placed(self):
        last = self.game.turns[-1] if self.game.length else PASS
        return 1 << last.target if last.source is None and last != PASS else 0

    def _refills(self, turn):
        last = [old for old in self.game.turns[-2:] if old != PASS][-1:]
        return any(old.captures >> turn.target & 1 for old in last)

    def _changing_blind(self):
        """On a switch board, a placement changed while another stone is up may be two turns."""
        changing = self.game.position.own_hand and self.habits[-1:] == ["second_thoughts"]
        return changing and not self.sees_colour

    def capture_first(self, turn):
        # On a switch board, lifting the stone just placed and putting one down is a change of mind.
        if not turn.captures or (not self.sees_colour and turn.captures & self._just_placed()):
            return False
        lift, land, takes = self.record(turn)
        self.do(*self.rng.choice([(takes, lift), (lift, takes)]), land)

    def protected(self, turn):
        offered = 0
        for other in self.game.legal_turns():
            offered |= other.captures if other.same_move(turn) else 0
        safe = names_in(self.game.position.other & ~offered)
        safe = [point for point in safe if not mask_of([point]) & self._just_placed()]
        if not turn.captures or not safe:
            return False
        point, owner = self.rng.choice(safe), opponent_of(self.game.position.turn)
        lift, land, takes = self.record(turn)
        mend = self.rng.choice([([(point, owner)], takes), (takes, [(point, owner)])])
        slip = self.rng.choice([(lift, land, [(point, None)]), ([(point, None)], lift, land)])
        self.do(*slip, *mend)

    def other_capture(self, turn):
        """One stone is taken, then another instead, and the first goes back."""
        others = [t for t in self.game.legal_turns() if t.same_move(turn) and t != turn]
        if len(names_in(turn.captures)) != 1 or not others:
            return False
        wrong = names_in(self.rng.choice(others).captures)
        position = self.game.position
        flies = self.game.rules.flying and len(names_in(position.other)) <= 4
        # A stone that comes back where it could have been moved to is a move.
        if len(wrong) != 1 or adjacent(wrong[0], names_in(turn.captures)[0]) or flies:
            return False
        lift, land, takes = self.record(turn)
        back = [(wrong[0], opponent_of(position.turn))]
        # And from a player who has stones in hand, it is a placement.
        first = not position.other_hand and self.rng.random() < 0.5
        self.do(lift, land, [(wrong[0], None)], *((back, takes) if first else (takes, back)))

    def cut_mid_turn(self, turn):
        if self.rng.random() < 0.6:
            return False
        steps = [step for group in self.record(turn) for step in group]
        off = self.rng.randint(0, len(steps))
        on = self.rng.randint(off, len(steps))
        self.do(steps[:off])
        self.hands.power_off()
        self.do(steps[off:on])
        self.hands.power_on()
        self.do(steps[on:])

    def knock(self, turn):
        """Another stone is knocked off as the turn is made, and is put back at once."""
        busy = (
            turn.captures | self._just_placed() | (0 if turn.source is None else 1 << turn.source)
        )
        own = self.game.position.own & ~busy & ~NEIGHBOURS[turn.target]
        flies = self.game.rules.flying and len(names_in(self.game.position.own)) == 3
        # A refilled point and a missing stone are another capture.
        refills = self._refills(turn)
        if not own or flies or refills or self._changing_blind():
            return False
        point, colour = self.rng.choice(names_in(own)), self.game.position.turn
        lift, land, takes = self.record(turn)
        self.do(lift, [(point, None)], land, [(point, colour)], takes)

    def _reply_to(self, turn, fits):
        """The steps of `turn` and of a reply that `fits`, both recorded; or None."""
        self.game.play(turn)
        replies = [reply for reply in self.game.legal_turns() if reply != PASS and fits(reply)]
        self.game.undo()
        mills = [reply for reply in replies if reply.captures]
        return replies and (self.record(turn), self.record(self.rng.choice(mills or replies)))

    def _interleave(self, turn, orders):
        """Play `turn` and a reply, their steps in one of `orders`. Capitals are the reply's."""
        order = self.rng.choice(orders)
        placing = self.game.position.other_hand
        # Once a taken stone is up before the reply lands, it could be the stone that replies.
        unclear = order.index("t") < order.index("D") and not placing

        def fits(reply):
            if turn.captures >> reply.target & 1 or (
                order.index("U") < order.index("d") and placing
            ):
                return False
            flies = self.game.rules.flying and len(names_in(self.game.position.own)) == 3
            if unclear and turn.captures and (flies or turn.captures & NEIGHBOURS[reply.target]):
                return False
            return self.sees_colour or reply.source is None or not placed >> reply.source & 1

        placed = self._just_placed()
        both = self._reply_to(turn, fits)
        if not both:
            return False
        steps = dict(zip("udtUDT", (*both[0], *both[1]), strict=True))
        self.do(*[steps[letter] for letter in order], gap=(200, 900))

    def eager(self, turn):
        """The reply is made before the captured stone is off: up, down, take."""
        return bool(turn.captures) and self._interleave(turn, ["udUDtT", "udUtDT"])

    def overlap(self, turn):
        """The opponent's stone is in the air before the mover's has landed."""
        if self._changing_blind() and not self.game.position.other_hand:
            return False
        return self._interleave(turn, ["uUdDtT", "UudDtT", "uUdtDT"])

    def quick(self, turn):
        both = not turn.captures and self._reply_to(turn, lambda reply: True)
        if not both:
            return False
        self.do(*both[0], *both[1], gap=(180, 220))

    def second_thoughts(self, turn):
        """Another move is made and left for a while; then it goes back, and `turn` follows."""
        position = self.game.position
        other = self.rng.choice(self.game.legal_turns())
        self.game.play(other)
        passed = self.game.legal_turns() == [PASS]  # a stone moved back after a pass is a new move
        self.game.undo()
        if not self.takebacks or other.same_move(turn) or passed:
            return False
        target = POINTS[other.target]
        if other.source is None:
            self.do([(target, position.turn), (target, None)])
        else:
            source = POINTS[other.source]
            self.do([(source, None), (target, position.turn), (target, None)])
            self.do([(source, position.turn)], gap=(500, 900))

    # Slips between turns. Each leaves the stones as it found them.

    def fidget(self):
        point = self.rng.choice(sorted(self.hands.stones))
        colour = self.hands.lift(point)
        self.hands.pause(200, 4000)
        self.hands.land(point, colour)

    def spill(self):
        before = dict(self.hands.stones)
        most = min(len(before) - 1, self.rng.choice([2, 4, 12]))
        if most < 2:
            return False
        for point in self.rng.sample(sorted(before), self.rng.randint(2, most)):
            self.hands.lift(point)
            self.hands.pause(0, 120)
        self.hands.pause(500, 1500)
        self.hands.lead_to(before)

    def illegal(self):
        """A jump, a move out of turn, an extra stone or a stone of the wrong colour."""
        position, before = self.game.position, dict(self.hands.stones)
        target = self.rng.choice(self.hands.empty_points())
        source = self.rng.choice([None, *sorted(before)])
        colour = before[source] if source else self.rng.choice(["red", "black"])
        if self._might_be_legal(source, target, colour, position):
            return False
        self.do([(source, None)] if source else [], [(target, colour)])
        self.hands.pause(*self.rng.choice([(500, 1000), (3500, 4000)]))
        self.hands.lead_to(before)

    def _might_be_legal(self, source, target, colour, position):
        """Whether the slip, or a step in its repair, reads as a turn that then cannot be undone."""
        last = next(turn for turn in reversed(self.game.turns) if turn != PASS)
        if source == POINTS[last.target] or (last.captures and not position.own_hand):
            near = NEIGHBOURS[POINTS.index(target)] | mask_of([target])
            if source == POINTS[last.target] or near & last.captures or self.game.rules.flying:
                return True  # a change of mind, or a capture put right
        if position.own_hand:
            return not self.sees_colour or colour == position.turn or bool(last.captures)
        reach = targets(position, self.game.rules, POINTS.index(source)) if source else 0
        return bool(reach & mask_of([target]))

    def power_cut(self):
        self.hands.power_off()
        self.hands.power_on()

    def undo(self):
        if self.rng.random() < 0.6 or self.game.length < 5:
            return False
        for _ in range(self.rng.randint(1, 2)):
            self.hands.say("press", "undo")
            self.hands.pause(200, 600)
            while self.game.undo() == PASS:
                pass
        self.hands.lead_to(stones_of(self.game.position))
