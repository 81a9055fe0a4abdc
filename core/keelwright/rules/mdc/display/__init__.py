"""What the GM reads of an M.D.C. ship or fight: the editor, the sheet, the pack and the log."""
