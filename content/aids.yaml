# The aids that belong to no game.
aids:
  calibration: {title: A printer test, summary: Checks a printer's scale and two-sided alignment}
