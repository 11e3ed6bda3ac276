"""What goes on each aid. A module with an `AID` is printed by the template of the same name."""
