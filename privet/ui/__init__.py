"""A kit that knows no game and no OpenGL: screens, widgets, layout, camera, picking and animation."""
