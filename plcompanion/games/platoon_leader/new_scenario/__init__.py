"""The public steps that open a new scenario: 3.1 to 3.7."""
