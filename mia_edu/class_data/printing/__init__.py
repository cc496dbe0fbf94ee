"""PDFs in A4 and Letter: cards to cut out, sign-in cards and worksheets."""

from mia_edu.class_data.printing.cards import cards_pdf
from mia_edu.class_data.printing.sign_in import sign_in_pdf
from mia_edu.class_data.printing.worksheets import worksheets_pdf

__all__ = ["cards_pdf", "sign_in_pdf", "worksheets_pdf"]
