"""What a seat can do now, as menus and runs of questions that any front end can draw."""
