# As designed: 50 cells, 4 snakes and 4 ladders; dice d6, six_again; seed 1.
# A lone player takes 30.80 turns on average.
# A game of 4 players takes 9.96 minutes, at 10 seconds a turn.

size: 50
snakes:
  22: 4
  40: 23
  41: 20
  49: 35
ladders:
  5: 11
  13: 19
  18: 30
  37: 43
players: ["Player 1", "Player 2", "Player 3", "Player 4"]
rules:
  six_again: true

# For a title, or text on a cell, add lines like these without the "# ".
# name: "Our board"
# labels:
#   2: "Name a fruit"
