"""What a typed text carries besides its words: hidden notes and soft hyphens."""
