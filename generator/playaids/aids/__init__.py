"""What goes on each aid: the variables of its template, and its way through the press."""
