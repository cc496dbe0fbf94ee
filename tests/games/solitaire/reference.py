"""The rules again, as plainly as they can be written, and random tables to compare them on."""

from itertools import combinations

OPPOSITE = {"nw": "se", "se": "nw", "ne": "sw", "sw": "ne"}


def joined(cells):
    reached, edge = set(), list(cells)[:1]
    while edge:
        row, column = cell = edge.pop()
        if cell in cells and cell not in reached:
            reached.add(cell)
            edge += [(row + 1, column), (row - 1, column), (row, column + 1), (row, column - 1)]
    return len(reached) == len(cells)


def is_open(cells, cell, corner, rule):
    row, column = cell
    other_row = row + (1 if corner[0] == "s" else -1)
    other_column = column + (1 if corner[1] == "e" else -1)
    sides = [(other_row, column) in cells, (row, other_column) in cells]
    if rule == "strict":
        return not any(sides) and (other_row, other_column) not in cells
    return not all(sides)


def legal_plays(table, hand, rule):
    """`table` maps each cell to its card, as a record writes it."""
    found = set()
    for cell, text in table.items():
        if not joined(table.keys() - {cell}):
            continue
        card, corner = text.split("@")
        for option, where in zip(card.split("/"), (corner, OPPOSITE[corner]), strict=True):
            if is_open(table, cell, where, rule):
                for low, high in combinations(sorted(map(int, hand)), 2):
                    if option == f"+{low + high}":
                        found.add((cell, f"{low}+{high}"))
                    if option == f"-{high - low}":
                        found.add((cell, f"{high}-{low}"))
    return found


def table_of(deal):
    rows = enumerate(deal["grid"])
    return {(r, c): card for r, row in rows for c, card in enumerate(row) if card}


def random_deal(rng, most_rows, most_columns):
    """Any legal deal: gaps and holes, cards from 0 to 10, and a pile that may run out."""
    rows, columns = rng.randint(1, most_rows), rng.randint(1, most_columns)
    cells = {(row, column) for row in range(rows) for column in range(columns)}
    for cell in rng.sample(sorted(cells), rng.randint(0, len(cells) // 2)):
        if joined(cells - {cell}):
            cells.remove(cell)
    numbers = rng.choice([range(11), range(1, 6), range(3)])

    def option():
        low, high = sorted(rng.choices(numbers, k=2))
        return rng.choice([f"+{low + high}", f"-{high - low}"])

    def card(cell):
        return f"{option()}/{option()}@{rng.choice(list(OPPOSITE))}" if cell in cells else None

    pile = max(0, 2 * len(cells) + rng.randint(-7, 4))
    return {
        "format": 1,
        "game": "solitaire",
        "corners": rng.choice(["outer", "outer", "strict"]),
        "grid": [[card((row, column)) for column in range(columns)] for row in range(rows)],
        "hand": [str(n) for n in rng.choices(numbers, k=5)],
        "numbers": [str(n) for n in rng.choices(numbers, k=pile)],
        "moves": [],
    }
