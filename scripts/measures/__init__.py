"""The parts of the benchmark, which scripts/benchmark.py lists."""
