"""Gathers the cells that a reader finds into grids, within the limits."""

from dataclasses import dataclass, field

from voevoda.formats.files import limits
from voevoda.formats.files.text import clean_text
from voevoda.formats.rosters.grids import Cell, FormulaError, Grid, too_many_bytes, too_many_cells
from voevoda.formats.rosters.struck_text import with_strokes


@dataclass
class Budget:
    """The size of a whole workbook with its repeats and shared strings expanded."""

    sheets: int = 0
    cells: int = 0
    characters: int = 0

    def spend(self, *, sheets: int = 0, cells: int = 0, characters: int = 0) -> None:
        self.sheets += sheets
        self.cells += cells
        self.characters += characters
        if self.sheets > limits.MAX_SHEETS or self.cells > limits.MAX_CELLS:
            raise too_many_cells()
        if self.characters > limits.MAX_UNPACKED_BYTES:
            raise too_many_bytes()


@dataclass
class Sheet:
    """Rows count from 1 and columns from 0, as in a grid."""

    name: str
    is_hidden: bool
    budget: Budget
    hidden_rows: set[int] = field(default_factory=set)
    hidden_columns: set[int] = field(default_factory=set)
    merges: list[tuple[range, range]] = field(default_factory=list)  # rows and columns
    _cells: dict[tuple[int, int], Cell] = field(default_factory=dict)
    _height: int = 0
    _width: int = 0

    def __post_init__(self) -> None:
        self.budget.spend(sheets=1)

    def put(self, row: int, column: int, cell: Cell) -> None:
        if row > self._height or column >= self._width:
            self._grow(max(self._height, row), max(self._width, column + 1))
        if isinstance(cell, str):
            self.budget.spend(characters=len(cell) + 1)
            cell = cell if isinstance(cell, FormulaError) else with_strokes(clean_text(cell))
        self._cells[row, column] = cell

    def grid(self) -> Grid:
        for rows, columns in self.merges:
            self._merge(rows[: self._height], columns[: self._width])
        cells = [
            [self._cells.get((row, column), "") for column in range(self._width)]
            for row in range(1, self._height + 1)
        ]
        grid = Grid(cells, self.name, self.is_hidden, self.hidden_rows, self.hidden_columns)
        return grid.unstruck()

    def _grow(self, height: int, width: int) -> None:
        if height > limits.MAX_ROWS or width > limits.MAX_COLUMNS:
            raise too_many_cells()
        self.budget.spend(cells=height * width - self._height * self._width)
        self._height, self._width = height, width

    def _merge(self, rows: range, columns: range) -> None:
        """Copy a merged cell's value to each of its rows, and clear the cells that it covers."""
        cell = self._cells.get((rows.start, columns.start), "")
        self.budget.spend(characters=len(rows) * (len(columns) + len(str(cell))))
        for row in rows:
            for column in columns:
                self._cells.pop((row, column), None)
            self._cells[row, columns.start] = cell
