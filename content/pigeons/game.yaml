title: Pigeons of New York
site: transu.me/pony
