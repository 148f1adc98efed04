"""An exported workbook, read back by another library than the one that wrote it."""

import io

from openpyxl import load_workbook


def opened(content):
    return load_workbook(io.BytesIO(content))


def all_cells(content):
    return [cell for sheet in opened(content) for row in sheet for cell in row if cell.value is not None]


def text_of(export):
    """All the words of an export in any format."""
    return export if isinstance(export, str) else "\n".join(str(cell.value) for cell in all_cells(export))
