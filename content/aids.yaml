# The aids that belong to no game.
aids:
  calibration: {summary: Checks a printer's scale and two-sided alignment}
