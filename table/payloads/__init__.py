"""What the pages are sent. They know no rules, so nothing is left for them to work out."""
