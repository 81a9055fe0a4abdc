"""The yardstick for start-up: the least that any program with PySide6 and sqlmodel must do."""

import sqlmodel  # noqa: F401
from PySide6.QtWidgets import QApplication, QMainWindow

application = QApplication([])
window = QMainWindow()
window.show()
application.exec()
