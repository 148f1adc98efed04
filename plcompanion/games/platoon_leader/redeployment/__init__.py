"""Units leave the places where play left them: 2.14 and 2.141."""
