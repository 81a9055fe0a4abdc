"""What a rule set shows, apart from where it is shown.

A rule set describes forms and blocks. `layout` turns blocks into shapes, which the window and the PDF both paint.
"""
