"""Which library the window shows, and keeping it safe."""
