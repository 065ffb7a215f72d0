from enum import StrEnum

# Sheets to a page, as columns and rows. The page lies on its side when there are more columns.
GRIDS = {1: (1, 1), 2: (2, 1), 4: (2, 2), 6: (3, 2)}


class Paper(StrEnum):
    A4 = "a4"
    LETTER = "letter"
