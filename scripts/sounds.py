"""Make the game's sounds, in assets/sounds: wooden knocks and soft chimes."""

import math
import struct
import wave
from pathlib import Path
from typing import NamedTuple

from privet.core.rng import Rng

FOLDER = Path(__file__).resolve().parent.parent / "assets" / "sounds"
RATE = 22_050
# A timbre is its overtones: (multiple of the pitch, strength). High ones die sooner, as in real things.
WOOD = ((1.0, 1.0), (2.57, 0.45), (4.64, 0.2))
FELT = ((1.0, 1.0), (1.59, 0.35), (2.3, 0.15))
CHIME = ((1.0, 1.0), (2.0, 0.25), (4.0, 0.08))
PAPER = ((1.0, 1.0), (1.31, 0.9), (1.73, 0.8), (2.19, 0.7), (2.9, 0.6))
C5, E5, G5, C6, E6 = 523.25, 659.26, 783.99, 1046.5, 1318.5


class Note(NamedTuple):
    start: float  # in seconds
    pitch: float  # in hertz
    length: float  # in seconds, until it cannot be heard
    timbre: tuple[tuple[float, float], ...]
    strength: float = 1.0

    def at(self, time: float) -> float:
        age = time - self.start
        if not 0 <= age < self.length:
            return 0.0
        edges = min(1, age / 0.003) * (1 - age / self.length)  # a sudden start or end would click
        ringing = sum(
            part
            * math.sin(math.tau * self.pitch * multiple * age)
            * math.exp(-4 * multiple * age / self.length)
            for multiple, part in self.timbre
        )
        return self.strength * edges * ringing


def _patter(
    seed: str, count: int, seconds: float, low: float, high: float, timbre: tuple[tuple[float, float], ...]
) -> list[Note]:
    """Return many short notes at random pitches, which swell and fade."""
    draw = Rng(seed).fraction
    shares = [(at + draw()) / count for at in range(count)]
    return [
        Note(seconds * share, low + (high - low) * draw(), 0.06, timbre, math.sin(math.pi * share) + 0.1)
        for share in shares
    ]


# Each sound's peak, as a part of full scale, and its notes.
SOUNDS = {
    "take": (0.22, [Note(0, 520, 0.07, WOOD, 0.6), Note(0.045, 700, 0.09, WOOD)]),
    "place": (0.30, [Note(0, 390, 0.14, WOOD), Note(0.035, 430, 0.07, WOOD, 0.3)]),
    "discard": (0.24, [Note(0, 220, 0.14, FELT), Note(0.09, 185, 0.14, FELT, 0.45)]),
    "flip": (0.14, [Note(0, 940, 0.05, WOOD)]),
    "turntable": (0.09, _patter("turntable", 14, 0.22, 110, 190, WOOD)),
    "deal": (0.24, _patter("deal", 36, 1.1, 330, 720, WOOD)),
    "lucky": (
        0.28,
        [Note(0.055 * at, pitch, 0.4, CHIME) for at, pitch in enumerate((C6, E6, 2 * G5, 2 * C6))],
    ),
    "card": (0.12, _patter("card", 24, 0.1, 900, 2200, PAPER)),
    "tide": (0.14, _patter("tide", 700, 1.5, 180, 1500, PAPER)),
    # A cube on wood, and a note that climbs the major scale as its row grows.
    **{
        f"note-{length}": (
            0.30,
            [Note(0, 390, 0.14, WOOD), Note(0.01, C5 * 2 ** (step / 12), 0.45, CHIME, 0.7)],
        )
        for length, step in enumerate((0, 2, 4, 5, 7, 9, 11, 12, 14, 16), 1)
    },
    "row": (0.28, [Note(0.09 * at, pitch, 0.6, CHIME) for at, pitch in enumerate((E5, G5, C6))]),
    "win": (
        0.32,
        [Note(0.12 * at, pitch, 0.7, CHIME) for at, pitch in enumerate((C5, E5, G5, C6))]
        + [Note(0.56, pitch, 1.2, CHIME, 0.55) for pitch in (C5, G5, C6, E6)],
    ),
}


def samples(peak: float, notes: list[Note]) -> bytes:
    count = math.ceil(RATE * max(note.start + note.length for note in notes))
    mixed = [0.0] * count
    for note in notes:
        for at in range(int(RATE * note.start), math.ceil(RATE * (note.start + note.length))):
            mixed[at] += note.at(at / RATE)
    scale = 32_767 * peak / max(map(abs, mixed))
    return struct.pack(f"{count}h", *(round(scale * value) for value in mixed))


def main() -> None:
    FOLDER.mkdir(exist_ok=True)
    for name, (peak, notes) in SOUNDS.items():
        with wave.open(str(FOLDER / f"{name}.wav"), "wb") as file:
            file.setparams((1, 2, RATE, 0, "NONE", ""))
            file.writeframes(samples(peak, notes))


if __name__ == "__main__":
    main()
