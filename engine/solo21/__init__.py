"""Solo21, a reveal-or-skip solitaire."""
