"""Runs as the Linux bundle starts. PyInstaller's own hook loads Qt, which commands and workers have no use for."""

import os
import sys

# In a bundle, the prefix is its folder of libraries.
os.environ["QT_PLUGIN_PATH"] = f"{sys.prefix}/PySide6/Qt/plugins"
