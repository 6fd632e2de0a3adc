"""Hypothesis strategies that damage good input."""

import copy

from hypothesis import strategies as st

JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.integers(0, 7) | st.floats() | st.text(max_size=8),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=5), inner, max_size=3),
    max_leaves=5,
)


@st.composite
def damaged_value(draw, good):
    """With one value somewhere inside replaced or taken out."""
    whole = holder = copy.deepcopy(good)
    while True:
        key = draw(st.sampled_from(list(holder) if isinstance(holder, dict) else range(len(holder))))
        if not (holder[key] and isinstance(holder[key], dict | list) and draw(st.integers(0, 4))):
            break
        holder = holder[key]
    if draw(st.integers(0, 4)):
        holder[key] = draw(JSON)
    else:
        del holder[key]
    return whole


@st.composite
def damaged_bytes(draw, good):
    start = draw(st.integers(0, len(good)))
    return good[:start] + draw(st.binary(max_size=4)) + good[start + draw(st.integers(0, 30)) :]
