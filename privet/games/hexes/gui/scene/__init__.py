"""The 3D models of Invasive Species, and their animation."""
