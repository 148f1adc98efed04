"""The Chapter Divider tab."""
