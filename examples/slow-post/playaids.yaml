games: [.]
