"""The lines of each car's body. The origin is on the ground, midway between the axles."""

from dataclasses import dataclass

Profile = list[tuple[float, float]]  # Values against x, from tail to nose.


@dataclass(frozen=True)
class Shape:
    half_width: Profile
    shoulder: Profile  # Height of the wings and doors.
    spine: Profile  # Height along the middle: boot, roof and bonnet.
    rear_window: tuple[float, float]
    windscreen: tuple[float, float]
    wing_height: float
    nose_sweep: float  # How far the corners of the nose are behind its tip.
    round_lamps: bool


def profile(text: str) -> Profile:
    return [(float(x), float(y)) for x, y in (pair.split(":") for pair in text.split())]


SHAPES = {
    "gt": Shape(
        half_width=profile("-2.25:.87 -2:.95 -1.33:1 -.4:.92 .5:.92 1.33:.99 1.85:.95 2.25:.84"),
        shoulder=profile("-2.25:.86 -1.9:.88 -1.33:.9 -.4:.8 .6:.78 1.33:.84 1.8:.74 2.25:.52"),
        spine=profile(
            "-2.25:.9 -2:.89 -1.7:.92 -.7:1.18 -.3:1.21 .15:1.18 .95:.82 1.5:.75 2:.63 2.25:.52"
        ),
        rear_window=(-1.55, -0.7),
        windscreen=(0.12, 0.9),
        wing_height=1.15,
        nose_sweep=0.34,
        round_lamps=False,
    ),
    "rally": Shape(
        half_width=profile("-2.05:.84 -1.27:.95 -.5:.87 .5:.87 1.27:.95 1.85:.88 2.05:.82"),
        shoulder=profile("-2.05:.98 -1.27:1.02 .6:.94 1.27:.94 1.85:.85 2.05:.76"),
        spine=profile("-2.05:1.02 -1.92:1.07 -1.45:1.42 -.4:1.47 .25:1.43 1:1 1.8:.88 2.05:.78"),
        rear_window=(-1.86, -1.48),
        windscreen=(0.25, 0.95),
        wing_height=1.46,
        nose_sweep=0.22,
        round_lamps=False,
    ),
    "muscle": Shape(
        half_width=profile("-2.4:.9 -1.42:1.01 -.4:.94 1.42:.98 2.2:.95 2.4:.92"),
        shoulder=profile("-2.4:.93 -1.42:.98 -.5:.9 1.42:.92 2.2:.87 2.4:.82"),
        spine=profile("-2.4:.97 -1.8:.99 -.95:1.31 -.1:1.34 .55:.97 1.5:.96 2.2:.9 2.4:.84"),
        rear_window=(-1.68, -0.98),
        windscreen=(-0.08, 0.52),
        wing_height=1.03,
        nose_sweep=0.13,
        round_lamps=True,
    ),
}


def value_at(line: Profile, x: float) -> float:
    """The profile's value at `x`, with the profile's corners rounded off."""

    def straight(at: float) -> float:
        (x0, y0), (x1, y1) = next(
            (pair for pair in zip(line, line[1:]) if at <= pair[1][0]), (line[-2], line[-1])
        )
        return y0 + (y1 - y0) * (at - x0) / (x1 - x0)

    return sum((7 - abs(i)) * straight(x + i * 0.04) for i in range(-6, 7)) / 49
