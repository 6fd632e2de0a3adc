"""Privet and Invasive Species: two tabletop games for one laptop."""
