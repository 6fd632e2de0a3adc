"""3D scenes as plain data: models, the camera, picking and animation."""
