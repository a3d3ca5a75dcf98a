from judge.kit import Mistake

mistakes = [
    Mistake(
        "not-averaged",
        "The errors are added up but never averaged. Divide by how many there are.",
        {" / len(errors)": ""},
    ),
]

# Changes to the reference that no input can tell from it, each with the reason.
equivalent = {
    "errors = [t - p for p, t in zip(predictions, targets)]": "The sign of an error is lost.",
    "errors = [p - t for p, t in zip(targets, predictions)]": "The sign of an error is lost.",
}
