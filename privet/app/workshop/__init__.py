"""The screens in which players make their own things. Each game brings its crafts."""
