"""A deck, as a teacher would type it into a spreadsheet."""

SMALL = "Card,Copies,Points\n1,6,\n2,6,\nWild,1,\nsum 3 / difference 1,2,2\nMirror,1,\n"
