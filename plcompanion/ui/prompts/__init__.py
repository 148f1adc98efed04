"""One panel for each kind of question. Any step is drawn with these."""
