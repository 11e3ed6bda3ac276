"""What any layer may import. It imports none of them."""
