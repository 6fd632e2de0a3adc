from privet.core.game import TextUI

TEXT_UI = TextUI(
    help="take 1, take 2: whoever takes the last stone wins.",
    diagram=lambda view, names: ["o " * view.left],
    prompt=lambda view, names: [f"{names[view.turn]}, take 1 or 2 of {view.left}."],
    question=lambda view, names: [f"{names[view.turn]}, take 1 or 2 of {view.left}."],
    status=lambda view, names: [f"Stones left: {view.left}."],
    look=lambda view, where, names: ["They are all alike."],
    rules=lambda view: ["Take the last stone."],
)
