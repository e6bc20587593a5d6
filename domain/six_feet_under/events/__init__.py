"""What can happen in Six Feet Under, and how each event reads."""

from domain.six_feet_under.events import rolls, sequences, sheet

EVENTS = (*sheet.EVENTS, *rolls.EVENTS, *sequences.EVENTS)
