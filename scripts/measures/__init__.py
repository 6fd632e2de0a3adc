"""The parts of the benchmark. Each has a `run` that prints its figures."""
