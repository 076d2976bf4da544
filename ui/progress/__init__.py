"""The career, the daily match, practice hands and statistics."""
