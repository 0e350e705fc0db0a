"""Armies, provinces and houses from spreadsheets and from lines pasted out of a post."""
