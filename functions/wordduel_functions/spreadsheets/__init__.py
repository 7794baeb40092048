"""A party's results as files for a spreadsheet."""
