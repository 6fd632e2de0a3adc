"""The renderer's error. It has its own module so that it can be imported without OpenGL."""

import re

_DRIVER_ERROR = re.compile(r"\berror\b[^:.]*:", re.IGNORECASE)  # finds the driver's line in pyglet's message


class ShaderError(Exception):
    """The driver would not compile or link a pair of shaders."""

    def __init__(self, files: str, log: str) -> None:
        lines = [line.strip() for line in log.splitlines() if line.strip()] or ["no reason given"]
        reason = next((line for line in lines if _DRIVER_ERROR.search(line)), lines[-1])
        super().__init__(f"{files}: {reason[:160]}")
