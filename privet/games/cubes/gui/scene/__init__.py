"""The 3D models of Privet, and their animation."""
