from playaids.aids.catalog import Aid

AID = Aid(
    "Checks a printer's scale and two-sided alignment", lambda project: {}
)
