"""Text and JSON to rule values and back."""
