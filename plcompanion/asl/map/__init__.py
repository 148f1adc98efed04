"""Boards, hexes and edges, and the ways that players write them."""
