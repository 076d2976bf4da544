"""A few quiet sounds, synthesised so that there is nothing to download."""

from typing import Any, NamedTuple

from pyscript import window


class Tone(NamedTuple):
    delay: float
    seconds: float
    start_hertz: float
    end_hertz: float


_SOUNDS = {
    "card": (Tone(0, 0.07, 420, 130),),
    "gather": (Tone(0, 0.16, 190, 330),),
    "score": (Tone(0, 0.25, 523, 523), Tone(0.13, 0.4, 784, 784)),
}
_VOLUME = 0.1


class Sounds:
    def __init__(self) -> None:
        self._context: Any = None

    def play(self, name: str) -> None:
        context = self._context = self._context or window.AudioContext.new()
        if context.state != "running":
            # A browser keeps audio suspended until the player has touched the page.
            context.resume()
            return
        for tone in _SOUNDS[name]:
            start = context.currentTime + tone.delay
            end = start + tone.seconds
            source, volume = context.createOscillator(), context.createGain()
            source.type = "triangle"
            source.frequency.setValueAtTime(tone.start_hertz, start)
            source.frequency.exponentialRampToValueAtTime(tone.end_hertz, end)
            volume.gain.setValueAtTime(_VOLUME, start)
            volume.gain.exponentialRampToValueAtTime(0.001, end)
            source.connect(volume).connect(context.destination)
            source.start(start)
            source.stop(end)


play = Sounds().play
