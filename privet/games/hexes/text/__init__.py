"""Invasive Species in sentences: the log, hints and the terminal. "[n]" is a die that shows n."""
