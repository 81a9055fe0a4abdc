"""An M.D.C. fight at the table: its questions, dials and readouts. None of this is compiled."""
