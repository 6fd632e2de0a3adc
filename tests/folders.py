"""Where the tests find their files."""

from pathlib import Path

ROOT = Path(__file__).parent.parent
CASES, FAULTS, FIXTURES = (ROOT / "tests" / name for name in ("cases", "faults", "fixtures"))
BOTS = FAULTS / "my_bots.py"
