"""What is for sale, at what price, and what a purchase is likely to bring."""
