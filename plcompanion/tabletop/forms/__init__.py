"""The forms that every game has, as plain tables that screens and reports both draw."""
