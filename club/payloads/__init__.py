"""What the club sends to the pages."""
