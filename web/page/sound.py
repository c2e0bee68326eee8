"""Soft synthesised notes."""

from functools import cache
from typing import Any

from pyscript import window

from game.table.output import Sound

PENTATONIC = (0, 2, 4, 7, 9)
MIDDLE_C = 261.6


def play(sound: Sound) -> None:
    """A chain climbs the scale."""
    match sound.name:
        case "win":
            _notes(5, 7, 8, 10, 13)
        case "draw":
            _notes(-2)
        case "play":
            _notes(*((min(sound.chain, 14) + 1,) if sound.chain else (3, 5)))
        case "refusal":
            _notes(-6)


@cache
def _audio() -> Any:
    return window.AudioContext.new()


def _notes(*steps: int) -> None:
    audio = _audio()
    if audio.state != "running":
        audio.resume()
    for count, step in enumerate(steps):
        octave, degree = divmod(step, len(PENTATONIC))
        start = audio.currentTime + 0.08 * count
        tone, volume = audio.createOscillator(), audio.createGain()
        tone.type = "triangle"
        tone.frequency.value = MIDDLE_C * 2 ** (octave + PENTATONIC[degree] / 12)
        volume.gain.setValueAtTime(0, start)
        volume.gain.linearRampToValueAtTime(0.08, start + 0.008)
        volume.gain.exponentialRampToValueAtTime(0.0001, start + 0.3)
        tone.connect(volume).connect(audio.destination)
        tone.start(start)
        tone.stop(start + 0.3)
