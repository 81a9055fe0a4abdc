"""What the GM reads of a d20 ship or fight: the editor, the sheet, the pack and the log."""
