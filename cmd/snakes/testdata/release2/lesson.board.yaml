# As designed: 56 cells, 2 snakes, 4 ladders and 30 questions; dice d6, base rules; seed 4.
# A lone player takes 18.93 turns on average.
# At 20 seconds a turn, a game of 4 players takes 14.86 minutes on average, and usually 9 to 21.
# Checksum d38f866e5325, by which snakes can tell that you have edited this file.

name: "Times tables"
size: 56
columns: 7
seconds_per_turn: 20
snakes:
  17: 11
  48: 19
ladders:
  6: 21
  15: 44
  35: 50
  39: 47
questions:
  1: {ask: "What is 5 × 4?", answer: "20"}
  2: {ask: "What is ⅓ of 27?", answer: "9"}
  3: {ask: "8 × 5 = ?", answer: "40"}
  4: {ask: "What is 7 × 9?", answer: "63"}
  5: {ask: "Spell the plural of mouse", answer: "mice"}
  7: {ask: "4 × 4 = ?", answer: "16"}
  10: {ask: "What is 6 × 5?", answer: "30"}
  12: {ask: "Which is larger, 0.5 or 0.45?", answer: "0.5"}
  13: {ask: "8 × 6 = ?", answer: "48"}
  14: {ask: "What is 7 × 5?", answer: "35"}
  16: {ask: "How many sides has a hexagon?", answer: "6"}
  18: {ask: "8 × 8 = ?", answer: "64"}
  20: {ask: "What is 9 × 8?", answer: "72"}
  22: {ask: "Name the planet nearest the Sun", answer: "Mercury"}
  23: {ask: "3 × 7 = ?", answer: "21"}
  26: {ask: "What is 9 × 4?", answer: "36"}
  27: {ask: "A train leaves at 9:40 and takes 35 minutes. When does it arrive?", answer: "10:15"}
  31: {ask: "3 × 3 = ?", answer: "9"}
  32: {ask: "What is 9 × 3?", answer: "27"}
  38: {ask: "Round 1,486 to the nearest hundred", answer: "1,500"}
  40: {ask: "5 × 5 = ?", answer: "25"}
  42: {ask: "What is 5 × 3?", answer: "15"}
  43: {ask: "What is the capital of Kenya?", answer: "Nairobi"}
  45: {ask: "4 × 8 = ?", answer: "32"}
  46: {ask: "What is 8 × 4?", answer: "32"}
  51: {ask: "Half of 86?", answer: "43"}
  52: {ask: "7 × 7 = ?", answer: "49"}
  53: {ask: "What is 7 × 8?", answer: "56"}
  54: {ask: "Name a prime number between 20 and 30", answer: "23 or 29"}
  55: {ask: "5 × 9 = ?", answer: "45"}
players: ["Player 1", "Player 2", "Player 3", "Player 4"]
