"""One file per screen. They reach each other by the values in `app.routes`."""
