"""HTTP. A route finds who is asking and about what, and calls one function that does the rest."""
