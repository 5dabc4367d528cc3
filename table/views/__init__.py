"""Everything that the pages draw, as JSON. They know no rules, so nothing is left to work out."""
