"""What a hidden record can say, and what revealing it puts on the position."""
