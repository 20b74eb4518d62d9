"""Turns balls, boxes and rods into isometric pixel art: five tones, one light, dark edges.

Lengths are in pixels. x is where the model faces, y is to its right and z is up; it stands on 0, 0, 0.
"""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Optional, Union

from palette import Picture, Pixel, Ramp
from sheet import NEIGHBOURS, outlined

Vector = tuple[float, float, float]
# A ramp, or one for each place on the model.
Material = Union[Ramp, Callable[[Vector], Ramp]]
# How far along a ray a shape of radius 1 is last met, and its normal there.
Hit = Optional[tuple[float, Vector]]

TO_VIEWER = (0.0, 2.0, 1.0)
TO_LIGHT = (-0.42, 0.35, 0.84)
TONE_STEPS = (-0.12, 0.3, 0.68, 0.94)
# At this yaw the sides of a box run along the map's grid.
ALONG_GRID = 45


def dot(a: Vector, b: Vector) -> float:
    return a[0] * b[0] + a[1] * b[1] + a[2] * b[2]


def along(start: Vector, direction: Vector, distance: float) -> Vector:
    return start[0] + direction[0] * distance, start[1] + direction[1] * distance, start[2] + direction[2] * distance


def divided(a: Vector, b: Vector) -> Vector:
    return a[0] / b[0], a[1] / b[1], a[2] / b[2]


def turned(point: Vector, degrees: float) -> Vector:
    cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    return point[0] * cos - point[1] * sin, point[0] * sin + point[1] * cos, point[2]


def hit_ball(start: Vector, ray: Vector) -> Hit:
    middle = -dot(start, ray) / dot(ray, ray)
    spread = middle * middle - (dot(start, start) - 1) / dot(ray, ray)
    if spread < 0:
        return None
    distance = middle + math.sqrt(spread)
    return distance, along(start, ray, distance)


def hit_box(start: Vector, ray: Vector) -> Hit:
    slopes = [slope or 1e-9 for slope in ray]
    spans = [sorted(((-1 - begin) / slope, (1 - begin) / slope)) for begin, slope in zip(start, slopes)]
    distance, axis = min((span[1], axis) for axis, span in enumerate(spans))
    if max(span[0] for span in spans) > distance:
        return None
    sign = math.copysign(1, slopes[axis])
    return distance, (sign * (axis == 0), sign * (axis == 1), sign * (axis == 2))


def hit_drum(start: Vector, ray: Vector) -> Hit:
    to_lid = (1 - start[2]) / ray[2]
    if math.hypot(*along(start, ray, to_lid)[:2]) <= 1:
        return to_lid, (0, 0, 1)
    side = hit_ball((start[0], start[1], 0), (ray[0], ray[1], 0))
    return side if side and abs(along(start, ray, side[0])[2]) <= 1 else None


@dataclass
class Sample:
    depth: float
    ramp: Ramp
    tone: int


class Model:
    def __init__(self, yaw: float = 32) -> None:
        self.yaw = yaw
        self.samples: dict[Pixel, Sample] = {}

    def ball(self, centre: Vector, radius: Union[float, Vector], material: Material) -> None:
        self.add(hit_ball, centre, radius if isinstance(radius, tuple) else (radius, radius, radius), material)

    def box(self, centre: Vector, half: Vector, material: Material) -> None:
        self.add(hit_box, centre, half, material)

    def drum(self, foot: Vector, radius: float, height: float, material: Material) -> None:
        self.add(hit_drum, along(foot, (0, 0, 1), height / 2), (radius, radius, height / 2), material)

    def rod(self, points: Sequence[Vector], radius: float, material: Material, tip: Optional[float] = None) -> None:
        """Through `points`, narrowing to the radius `tip`."""
        for index, (start, end) in enumerate(zip(points, points[1:])):
            steps = math.ceil(math.dist(start, end) * 2)
            for step in range(steps + 1):
                share = (index + step / steps) / (len(points) - 1)
                size = radius + ((tip or radius) - radius) * share
                self.ball(along(start, along(end, start, -1), step / steps), size, material)

    def spot(self, place: Vector, material: Ramp, tone: int = 3) -> None:
        """Exactly one pixel, unless something is well in front of it."""
        x, y, z = turned(place, self.yaw)
        self.put((math.floor(x), math.floor(y / 2 - z)), Sample(y / 2 + 0.9, material, tone))

    def put(self, pixel: Pixel, sample: Sample) -> None:
        if pixel not in self.samples or self.samples[pixel].depth < sample.depth:
            self.samples[pixel] = sample

    def add(self, shape: Callable[[Vector, Vector], Hit], centre: Vector, half: Vector, material: Material) -> None:
        x, y, z = turned(centre, self.yaw)
        across = math.hypot(half[0], half[1]) + 1
        down = across / 2 + half[2] + 1
        ray = turned(TO_VIEWER, -self.yaw)
        for row in range(math.floor(y / 2 - z - down), math.ceil(y / 2 - z + down)):
            for column in range(math.floor(x - across), math.ceil(x + across)):
                start = turned((column + 0.5, 0, -row - 0.5), -self.yaw)
                hit = shape(divided(along(start, centre, -1), half), divided(ray, half))
                if not hit:
                    continue
                ramp = material(along(start, ray, hit[0])) if callable(material) else material
                normal = turned(divided(hit[1], half), self.yaw)
                light = dot(normal, TO_LIGHT) / math.hypot(*normal)
                self.put((column, row), Sample(hit[0], ramp, sum(light > step for step in TONE_STEPS)))

    def picture(self) -> Picture:
        picture: Picture = {}
        for (x, y), sample in self.samples.items():
            near = (self.samples.get((x + dx, y + dy), sample) for dx, dy in NEIGHBOURS)
            behind_an_edge = any(other.depth > sample.depth + 2.2 for other in near)
            picture[x, y] = sample.ramp[max(0, sample.tone - 2) if behind_an_edge else sample.tone]
        return outlined(picture)
