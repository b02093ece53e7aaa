"""People's animation clips. The game then bends the limbs to a wheel, snowboard or sword."""

import math
from collections.abc import Callable

from mesh import Point, step
from rigging import ANKLE, SHIN, THIGH, Clip, Stance, place_of


def on_feet(hips: Point, left: Point, right: Point) -> Stance:
    """A standing pose, with the hips moved by `hips` and the soles flat at `left` and `right`."""
    stance = {"at": hips}
    for name, sole in (("left", left), ("right", right)):
        x, y, z = step(step(sole, (0, 0, ANKLE)), step(place_of("thigh_" + name), hips), -1)
        reach = min(math.hypot(x, y, z), THIGH + SHIN - 0.002)
        at_hip = math.acos((THIGH**2 + reach**2 - SHIN**2) / (2 * THIGH * reach))
        knee = math.pi - math.acos((THIGH**2 + SHIN**2 - reach**2) / (2 * THIGH * SHIN))
        swing, out, bend = map(
            math.degrees, (math.atan2(x, -z) + at_hip, math.asin(y / reach), knee)
        )
        stance |= {
            "thigh_" + name: (swing, out, 0),
            "shin_" + name: (-bend, 0, 0),
            "foot_" + name: (bend - swing, -out, 0),
        }
    return stance


def cycle(seconds: float, stance_at: Callable[[float, float], Stance]) -> Clip:
    """A looping clip. `stance_at` is given the cosine and the sine of the loop's phase."""
    angles = [math.tau * key / 8 for key in range(9)]
    return [(seconds * a / math.tau, stance_at(math.cos(a), math.sin(a))) for a in angles]


def fencing(c: float, s: float, stride: tuple[float, float]) -> Stance:
    lift = 0.07 if any(stride) else 0
    left = (-0.2 + stride[0] * c, 0.17 + stride[1] * c, lift * max(-s, 0))
    right = (0.18 - stride[0] * c, -0.15 - stride[1] * c, lift * max(s, 0))
    return on_feet((0, 0, -0.055 - (0.03 * c * c if lift else 0.008 * c)), left, right) | {
        "chest": (-3 + s, 0, 0),
        "head": (3 - s, 0, 0),
        "arm_left": (-10 + 3 * c, 14, -25),
        "forearm_left": (85, 0, 0),
    }


def riding(s: float, low: float) -> Stance:
    return {
        "at": (-0.03 - 0.2 * low, 0, -0.1 - 0.3 * low),
        "hips": (-6 - 26 * low, 0, 0),
        "chest": (-6 - 18 * low, 0, 0),
        "head": (8 + 32 * low, 0, 0),
        "arm_left": (14 + 25 * low, 42 + 5 * s, 0),
        "arm_right": (8 + 25 * low, -36 + 5 * s, 0),
        "forearm_left": (32, 0, 0),
        "forearm_right": (38, 0, 0),
    }


def clips() -> dict[str, Clip]:
    flinch = fencing(0, 0, (0, 0)) | {
        "chest": (14, 4, 0),
        "head": (12, 0, 8),
        "arm_left": (5, 45, 0),
    }
    seated: Stance = {"hips": (16, 0, 0), "chest": (-16, 0, 0)}
    for name, out in (("left", 5), ("right", -5)):
        seated |= {"thigh_" + name: (80, out, 0), "shin_" + name: (-30, 0, 0)}
    return {
        "guard": cycle(3, lambda c, s: fencing(c, s, (0, 0))),
        "advance": cycle(0.5, lambda c, s: fencing(c, s, (0.2, 0))),
        "sidestep": cycle(0.5, lambda c, s: fencing(c, s, (0, 0.13))),
        "flinch": [(0, flinch)],
        "ride": cycle(2.4, lambda c, s: riding(s, 0)),
        "tuck": cycle(2.4, lambda c, s: riding(s, 1)),
        "seated": [(0, seated)],
    }
