"""The sounds of cards, made from short bursts of filtered noise, and a bell for what is rare."""

from functools import cache
from typing import Any

from pyscript import window

from game.table.output import LONG_CHAIN, Sound

NOISE_SAMPLES = 16_384
LOUDEST_SAMPLE = 2**15
BELL = (784, 988, 1175, 1568)  # hertz


def play(sound: Sound) -> None:
    if _audio().state != "running":
        _audio().resume()
    match sound.name:
        case "play":  # A snap, brighter as the chain grows, and the card lands.
            _rustle(0, 0.035, 2200 + 180 * min(sound.chain, 15), 0.5)
            _rustle(0.07, 0.07, 420, 0.9)
        case "draw":  # It slides off the stock first.
            _rustle(0, 0.13, 3200, 0.2, swell=0.07)
            _rustle(0.11, 0.06, 700, 0.6)
        case "refusal":  # two knocks on the table
            _rustle(0, 0.07, 170, 1.6)
            _rustle(0.11, 0.07, 150, 1.3)
        case "chain":
            _ring(0.1, BELL[: 1 + sound.chain // LONG_CHAIN])
        case "win":  # The deck is riffled.
            for card in range(22):
                _rustle(0.03 * card, 0.03, 1500 + 90 * card, 0.3)
            _ring(0.7, BELL)


@cache
def _audio() -> Any:
    return window.AudioContext.new()


@cache
def _noise() -> Any:
    samples = window.crypto.getRandomValues(window.Int16Array.new(NOISE_SAMPLES))
    noise = _audio().createBuffer(1, NOISE_SAMPLES, _audio().sampleRate)
    noise.getChannelData(0).set(samples)
    return noise


def _rustle(delay: float, seconds: float, hertz: int, volume: float, swell: float = 0.002) -> None:
    source, band = _audio().createBufferSource(), _audio().createBiquadFilter()
    source.buffer, band.type, band.frequency.value = _noise(), "bandpass", hertz
    source.connect(band)
    _sound(source, band, delay, seconds, volume / LOUDEST_SAMPLE, swell)


def _ring(delay: float, notes: tuple[int, ...]) -> None:
    for count, hertz in enumerate(notes):
        tone = _audio().createOscillator()
        tone.frequency.value = hertz
        _sound(tone, tone, delay + 0.09 * count, 1.2, 0.05, 0.004)


def _sound(source: Any, last: Any, delay: float, seconds: float, peak: float, swell: float) -> None:
    """Play `source`, which ends in the node `last`. It rises for `swell` seconds, and dies away."""
    start, volume = _audio().currentTime + delay, _audio().createGain()
    volume.gain.value = 0
    volume.gain.setValueAtTime(0, start)
    volume.gain.linearRampToValueAtTime(peak, start + swell)
    volume.gain.exponentialRampToValueAtTime(peak / 200, start + seconds)
    last.connect(volume).connect(_audio().destination)
    source.start(start)
    source.stop(start + seconds)
