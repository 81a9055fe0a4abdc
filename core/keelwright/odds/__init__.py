"""Playing fights: one with its log, or many in worker processes."""
