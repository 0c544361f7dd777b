"""The simple evaluation's weights, fitted to self-play. Old traces replay only with these.

Without flying, then with it. For the rows and columns see `evaluation`.
"""

# fmt: off
BY_FLYING = (
    (
          53,  14,   5,  22,   3, -30, -61,  27,  19,  45,  95,  # placing
          10,  21, -10,  19,  22, -27, -62,  34,  31,  52, 100,  # placing the last three
         -74,  16, -34,  19,  10,  -7, -12, 165,  45,  70, 141,  # five or more left
          10,   5,  -4,  35,  15, -18, -13,  90,  30,  49, 101,  # four left
          15,  11,  13,  34,  10, -17, -53,  44,   6,  49,  77,  # three left
          36,  13,  -3,  20,  -1, -29, -64,  24,  16,  44,  95,  # placing
           3,  19, -11,  15,  16, -28, -66,  25,  25,  52,  99,  # placing the last three
         -77,  17, -39,  18,   7,  -5, -30, 114,  46,  76, 151,  # five or more left
           8,   8,  -4,  30,  22, -18, -26,  78,  33,  49, 104,  # four left
          17,  20,  17,  33,  16, -17, -64,  33,   2,  49,  73,  # three left
    ),
    (
          26,  15,   3,  20, -12, -26, -61,  38,  42,  55, -13,  # placing
         -20,  16, -22,  23,  11, -31, -69,  40,  61,  59,   0,  # placing the last three
         -99,  10, -39,  20,  11,  -9, -18, 138, 110,  72,  27,  # five or more left
           5,   3,  -7,  14,  22, -28,  -7, 102,  70,  53, -18,  # four left
          99,   6,  23,  38,  50, -34,  23, 129, 114,  46,-102,  # three left
           9,  13,  -5,  20, -21, -24, -64,  36,  33,  55, -13,  # placing
         -27,  16, -28,  17,  -3, -33, -74,  29,  47,  60,  -3,  # placing the last three
         -91,  14, -38,  14,   3, -10, -37,  98,  86,  74,  76,  # five or more left
          13,   6,  -5,  17,  14,  -8, -14,  92,  69,  53, -19,  # four left
          85,   1,  11,   8,  63, -41,  32, 138, 123,  49, -75,  # three left
    ),
)
