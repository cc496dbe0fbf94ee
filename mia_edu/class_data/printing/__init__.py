"""PDFs in A4 and Letter: cards to cut out, sign-in cards, worksheets, letters and term reports."""

from mia_edu.class_data.printing.cards import cards_pdf
from mia_edu.class_data.printing.letters import letters_pdf
from mia_edu.class_data.printing.sign_in import sign_in_pdf
from mia_edu.class_data.printing.term import term_pdf
from mia_edu.class_data.printing.worksheets import skill_sheets_pdf, worksheets_pdf

__all__ = [
    "cards_pdf",
    "letters_pdf",
    "sign_in_pdf",
    "skill_sheets_pdf",
    "term_pdf",
    "worksheets_pdf",
]
