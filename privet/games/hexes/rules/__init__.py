"""The rules of Invasive Species."""
