"""The Ships workspace: the library, the editor, and what each edit changed."""
