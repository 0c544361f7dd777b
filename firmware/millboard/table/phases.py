"""The phases of a game at the table, and all that leads from one to the next."""

FRESH = "fresh"  # no stone has been played
PLAYING = "playing"
OVER = "over"  # won or drawn
LAST_STONE = "last stone"  # over, and cleared but for one stone
LEFTOVER = "leftover"  # a new game, whose first move is a stone that stayed
EMPTIED = "emptied"  # the board is empty, but has not been for long
RESTORING = "restoring"  # the lights lead the stones to the game
AWAITING = "awaiting"  # the same, but its stones are yet to come: an empty board does not end it
PAUSED = "paused"  # the same after a lesson or the like, when no slip with the stones ends it
CLEARING = "clearing"  # a new game, with the old one's stones still on the board

LED = (EMPTIED, RESTORING, AWAITING, PAUSED, CLEARING)  # in these no turn is read from the stones
WAIT_MS = 1500

# What happens. Each of these is used up by the row that it sets off.
UNDO = 1 << 0
HINT = 1 << 1
NEW_GAME = 1 << 2
LOAD = 1 << 3
PAUSE = 1 << 4  # the stones are about to be used for something else
WAITED = 1 << 5  # WAIT_MS have passed in this phase
PACKED_AWAY = 1 << 6  # at power-on the game's stones are gone, but perhaps for one
FIRST_STONE = 1 << 7  # on a board that was empty
NEW_STONE = 1 << 8  # one has landed that cannot be meant for a game that has left the board
DECLARED = 1 << 9  # a player has resigned or run out of time, or a draw is agreed

# How things stand.
EMPTY = 1 << 10
ONE_STONE = 1 << 11
SEVERAL = 1 << 12
IN_PLACE = 1 << 13
ASTRAY = 1 << 14
BEGUN = 1 << 15
NOT_BEGUN = 1 << 16
RESULT = 1 << 17
NO_RESULT = 1 << 18
TOO_LONG = 1 << 19
UNDONE = 1 << 20  # Undo has taken turns off, and the stones have not yet followed
SEEN = 1 << 21
TIPPED = 1 << 22  # in place of EMPTY, in a match that has no result

_BEGUN = (PLAYING, OVER, LAST_STONE, EMPTIED, RESTORING, AWAITING, PAUSED)
_ALL = _BEGUN + (FRESH, LEFTOVER, CLEARING)

# The first row that fits is taken, again and again until none does. An action is a method of
# `Table`; if it finds nothing to do, the phase stays. A next phase of None is the same one.
# fmt: off
TRANSITIONS = (
    # In these phases                       when all of        do             and go to
    (_ALL,                                  LOAD,              "load",        AWAITING),
    (_BEGUN,                                NEW_GAME,          "put_away",    CLEARING),
    (_ALL,                                  NEW_GAME,          "renew",       CLEARING),
    (_ALL,                                  PAUSE,             "lose_sight",  PAUSED),
    (_BEGUN,                                DECLARED,          "give_up",     OVER),

    ((FRESH, LEFTOVER, CLEARING),           UNDO,              "bring_back",  AWAITING),
    ((EMPTIED,),                            UNDO,              "unclear",     AWAITING),
    ((AWAITING,),                           UNDO,              "take_back",   None),
    ((PAUSED,),                             UNDO,              None,          None),
    (_BEGUN,                                UNDO,              "take_back",   RESTORING),

    ((AWAITING, PAUSED),                    HINT | UNDONE,     "redo",        None),
    ((AWAITING, PAUSED),                    HINT | EMPTY,      "put_away",    FRESH),
    ((RESTORING,),                          HINT,              "redo",        PLAYING),
    ((CLEARING,),                           HINT,              None,          FRESH),

    ((PLAYING, OVER, RESTORING),            PACKED_AWAY,       "put_away",    LEFTOVER),
    ((PLAYING,),                            NOT_BEGUN,         None,          FRESH),
    ((RESTORING, AWAITING, PAUSED),         IN_PLACE,          "give_up",     PLAYING),
    ((AWAITING, PAUSED),                    NOT_BEGUN,         None,          CLEARING),
    ((PAUSED,),                             RESULT | SEEN,     "put_away",    CLEARING),
    ((AWAITING,),                           FIRST_STONE,       None,          RESTORING),
    ((CLEARING,),                           EMPTY,             None,          FRESH),
    ((FRESH,),                              BEGUN,             None,          PLAYING),

    ((PLAYING,),                            RESULT,            None,          OVER),
    ((PLAYING,),                            TOO_LONG,          "shorten",     None),
    ((OVER,),                               NO_RESULT,         None,          PLAYING),
    ((OVER,),                               ONE_STONE | ASTRAY, None,          LAST_STONE),
    ((LAST_STONE,),                         WAITED,            "put_away",    LEFTOVER),
    ((LAST_STONE,),                         NEW_STONE,         "put_away",    LEFTOVER),
    ((LAST_STONE,),                         SEVERAL,           None,          OVER),
    ((LEFTOVER,),                           EMPTY,             "renew",       FRESH),
    ((LEFTOVER,),                           SEVERAL,           None,          PLAYING),

    ((PLAYING,),                            TIPPED,            None,          RESTORING),
    ((PLAYING, OVER, LAST_STONE, RESTORING), EMPTY,            None,          EMPTIED),
    ((EMPTIED,),                            WAITED,            "put_away",    FRESH),
    ((EMPTIED, AWAITING),                   NEW_STONE,         "put_away",    FRESH),
    ((EMPTIED,),                            FIRST_STONE,       None,          RESTORING),
)
# fmt: on
