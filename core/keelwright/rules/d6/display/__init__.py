"""What the GM reads of a D6 ship or fight: the editor, the sheet, the pack and the log."""
