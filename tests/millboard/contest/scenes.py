"""Positions that several of these tests begin from."""

ALMOST_WON, WIN = "rr./.../.../.....r/.../.b./b.b r 0 0", "g4-g7xa1"
SLIDING = "r../.r./..b/b....r/.../.b./r.b r 0 0"  # red on a7, d6, g4 and a1
