"""Die codes, helm and capital-ship gunnery: Star Wars D6, OpenD6."""
