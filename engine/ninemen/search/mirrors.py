"""The board's 16 symmetries, in the search's numbering."""


def image(symmetry: int, mask: int) -> int:
    """Bits 0 and 1 of `symmetry` are quarter turns; 2 is a mirror, and 3 turns it inside out."""
    if symmetry & 8:
        mask = mask >> 16 | mask & 0xFF00 | (mask & 255) << 16
    if symmetry & 4:
        mask = mask >> 4 & 0x0F0F0F | (mask & 0x0F0F0F) << 4
        mask = mask >> 2 & 0x333333 | (mask & 0x333333) << 2
        mask = mask >> 1 & 0x555555 | (mask & 0x555555) << 1
    steps = 2 * (symmetry & 3) + (symmetry >> 2 & 1)
    staying = (255 >> steps) * 0x010101
    return (mask & staying) << steps | (mask & staying ^ mask) >> 8 - steps


def least_image(first: int, second: int = 0) -> "tuple[int, int, int]":
    """The images that stand for two masks' class, and a symmetry that leads there."""
    return min([(image(each, first), second and image(each, second), each) for each in range(16)])
