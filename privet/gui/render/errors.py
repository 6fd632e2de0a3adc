"""Apart from the rest, because it must be importable where OpenGL is not."""

import re

_COMPLAINT = re.compile(r"\berror\b[^:.]*:", re.IGNORECASE)  # the driver's, among pyglet's own lines


class ShaderError(Exception):
    """The driver would not compile or link a pair of shaders."""

    def __init__(self, files: str, log: str) -> None:
        lines = [line.strip() for line in log.splitlines() if line.strip()] or ["no reason given"]
        reason = next((line for line in lines if _COMPLAINT.search(line)), lines[-1])
        super().__init__(f"{files}: {reason[:160]}")
