"""Fair play (docs/internals/contest.md). Nothing here is loaded until a setting calls for it."""
