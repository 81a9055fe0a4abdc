"""D6 at the table: the questions that a GM is asked, and what a GM can see and overrule."""
