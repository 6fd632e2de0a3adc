"""The computer players of Invasive Species."""
