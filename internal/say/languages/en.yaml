# English. Every other language has these keys, and in each sentence these {placeholders}.
# The code gives a sentence its values in the order in which this file first names them.
# docs/languages.md says how to correct or add a language.

language.name: "English"
language.direction: "ltr" # or rtl

list.comma: ", "
list.and: "{others} and {last}"
list.or: "{others} or {last}"
list.semicolon: "; "
list.stop: ". " # between lines that have no full stop of their own
list.space: " " # between sentences that have one
list.span: "{first} to {last}"
list.more: "{count} more" # as the last item of a list

number.ordinal: {one: "{place}st", two: "{place}nd", few: "{place}rd", other: "{place}th"}
number.percent: "{amount}%"

# The game and its parts.
game.title: "Snakes and Ladders"
game.titled: "Snakes and Ladders: {name}"
game.player: "Player {number}"
game.standard: "standard" # the names of the built-in boards
game.demo: "demo"
game.mini: "mini"
game.classic: "classic"
kind.snake: "snake"
kind.ladder: "ladder"
kind.power_up: "power-up" # a star, which earns another roll
kind.skip: "skip" # a cell that costs turns
kind.portal: "portal"

# What a board has, as the items of a list.
has.cells: {one: "{count} cell", other: "{count} cells"}
has.snakes: {one: "{count} snake", other: "{count} snakes"}
has.ladders: {one: "{count} ladder", other: "{count} ladders"}
has.power_ups: {one: "{count} power-up", other: "{count} power-ups"}
has.skips: {one: "{count} skip", other: "{count} skips"}
has.portals: {one: "{count} portal", other: "{count} portals"}
has.questions: {one: "{count} question", other: "{count} questions"}
has.custom: {one: "{count} custom entity", other: "{count} custom entities"}
has.nothing: "nothing on them" # the cells
has.answers: {one: "{count} answer", other: "{count} answers"}
has.players: {one: "{count} player", other: "{count} players"}
has.tables: {one: "{count} table", other: "{count} tables"} # groups of pupils

# What a cell tells a player to do.
effect.on_cell: "{kind} on {cell}: {effect}"
effect.stay: "stay"
effect.go: "go to {cell}"
effect.again: "roll again"
effect.miss: {one: "miss {count} turn", other: "miss {count} turns"}
effect.go_and_again: "go to {cell} and roll again"
effect.go_and_miss: {one: "go to {cell} and miss {count} turn", other: "go to {cell} and miss {count} turns"}
effect.go_anywhere: "go to any other cell but the last, by chance"
effect.go_by_chance: "go to {cells}, by chance" # 3, 40 or 77
effect.either: "{effect}, or {other}"
effect.by_chance: "{effects}, by chance"
effect.many: "one of {count} effects, by chance"
effect.none: "do nothing"

# A turn that has been played. {roll} is what the dice showed, and {cell} and {to} are cells.
turn.rolled: "{player} rolled {roll}"
turn.moved: "{player} rolled {roll} and moved to {to}"
turn.stayed: "{player} rolled {roll} and stayed on {to}"
turn.stayed_at_start: "{player} rolled {roll} and stayed at the start"
turn.barred: "{player} rolled {roll} and may not enter without a roll of {needed}"
turn.bounced: "{player} rolled {roll}, bounced off the last cell and moved to {to}"
turn.climbed: "{player} rolled {roll}, climbed the ladder at {cell} and moved to {to}"
turn.declined: "{player} rolled {roll}, did not climb the ladder and moved to {to}"
turn.slid: "{player} rolled {roll}, slid down the snake at {cell} and moved to {to}"
turn.portal: "{player} rolled {roll}, went through the portal at {cell} and moved to {to}"
turn.power_up: "{player} rolled {roll}, landed on the power-up at {cell} and moved to {to}"
turn.skip: "{player} rolled {roll}, landed on the skip at {cell} and moved to {to}"
turn.custom: "{player} rolled {roll}, landed on the {kind} at {cell} and moved to {to}" # {kind} is the board's own word
turn.right: "{player} rolled {roll}, got the question at {cell} right and moved to {to}"
turn.right_climbed: "{player} rolled {roll}, got the question at {cell} right, climbed the ladder at {cell} and moved to {to}"
turn.right_declined: "{player} rolled {roll}, got the question at {cell} right, did not climb the ladder and moved to {to}"
turn.right_dodged: "{player} rolled {roll}, got the question at {cell} right, dodged the snake and moved to {to}"
turn.wrong: "{player} rolled {roll}, got the question at {cell} wrong and stayed on {to}"
turn.wrong_at_start: "{player} rolled {roll}, got the question at {cell} wrong and stayed at the start"
turn.wrong_missed: "{player} rolled {roll}, got the question at {cell} wrong, missed the ladder and moved to {to}"
turn.wrong_slid: "{player} rolled {roll}, got the question at {cell} wrong, slid down the snake at {cell} and moved to {to}"
turn.third_six: "{player} rolled {roll} and went back to {to} for a third six in a row"
turn.third_six_to_start: "{player} rolled {roll} and went back to the start for a third six in a row"
turn.third: "{player} rolled {roll} and went back to {to} for a third {roll} in a row"
turn.third_to_start: "{player} rolled {roll} and went back to the start for a third {roll} in a row"
turn.third_top: "{player} rolled {roll} and went back to {to} for a third top roll in a row"
turn.third_top_to_start: "{player} rolled {roll} and went back to the start for a third top roll in a row"
turn.ruled: "{player} rolled {roll} and moved to {to} by the host's ruling" # the host runs the game
turn.ruled_to_start: "{player} rolled {roll} and went back to the start by the host's ruling"
turn.ruled_to_stay: "{player} rolled {roll} and stayed on {to} by the host's ruling"
turn.ruled_to_wait: "{player} rolled {roll} and stayed at the start by the host's ruling"
turn.with_dice: "{turn} (with {dice})" # any of the above, and one of the names under dice

# A chain of jumps may have any length. So a turn that has no sentence above lists its steps.
turn.with_steps: "{player} rolled {roll}, {steps} and moved to {to}"
step.bounced: "bounced off the last cell"
step.right: "got the question at {cell} right"
step.wrong: "got the question at {cell} wrong"
step.declined: "did not climb the ladder"
step.dodged: "dodged the snake"
step.missed: "missed the ladder"
step.climbed: "climbed the ladder at {cell}"
step.slid: "slid down the snake at {cell}"
step.portal: "went through the portal at {cell}"
step.power_up: "landed on the power-up at {cell}"
step.skip: "landed on the skip at {cell}"
step.custom: "landed on the {kind} at {cell}"

# What follows from a turn.
after.captured: "{player} is captured and goes back to the start"
after.again: "{player} rolls again"
after.misses: {one: "{player} misses the next turn", other: "{player} misses the next {count} turns"}
after.finishes: "{player} finishes {place}" # 2nd
after.label: "Cell {cell} says “{text}”"
after.picture: "Cell {cell} has a picture"

action.left: "{player} left the game"
action.joined: "{player} joined the game"
action.came_back: "{player} came back and is on {cell}"
action.came_back_at_start: "{player} came back and is at the start"
action.passed: "{player} passed"
action.placed: "{player} was put on {cell}"
action.placed_at_start: "{player} was put at the start"
action.head_start: "{player} starts on {cell}"
action.no_head_start: "{player} has no head start"
action.taken_back: "Taken back: {event}"

end.won: "{player} won the game"
end.stalemate: "Stalemate: every player is stuck, so nobody can reach the last cell"
end.abandoned: "The game is abandoned: every player has left"
end.order: "Order of finishing: {places}"
end.place: "{place} {player}" # 2nd Ada
end.others_stuck: "The other {count} players are stuck"

# Captions beside a player's name.
status.left: "has left"
status.stuck: "is stuck"
status.misses: {one: "misses {count} turn", other: "misses {count} turns"}
status.at_start: "at the start"
status.on_cell: "on {cell}"
status.finished: "finished {place}"

# What is wanted now.
now.lobby: "The game has not started"
now.roll: "{player} to roll"
now.choose: "{player} to choose and roll"
now.reached: "{player} rolled {roll} and reached {cell}"
now.reached_right: "{player} rolled {roll}, reached {cell} and got it right"
now.wins: "{player} wins!"
now.nobody_wins: "Nobody wins"
now.needs: "{player} can finish with a roll of {rolls}" # 2 or 5
now.stuck: "{player} is stuck: from there, no rolls can reach the last cell"

# The rules in force.
roll.die: "Roll one die."
roll.die_of_sides: "Roll one die of {sides} sides."
roll.loaded: "Roll a loaded die, whose faces from 1 up weigh {weights}."
roll.spinner: "Roll a spinner of {low} to {high}."
roll.dice_sum: "Roll {count} dice and add them up."
roll.dice_highest: "Roll {count} dice and take the highest."
roll.dice_lowest: "Roll {count} dice and take the lowest."
roll.sided_sum: "Roll {count} dice of {sides} sides and add them up."
roll.sided_highest: "Roll {count} dice of {sides} sides and take the highest."
roll.sided_lowest: "Roll {count} dice of {sides} sides and take the lowest."
roll.spinners_sum: "Roll {count} spinners of {low} to {high} and add them up."
roll.spinners_highest: "Roll {count} spinners of {low} to {high} and take the highest."
roll.spinners_lowest: "Roll {count} spinners of {low} to {high} and take the lowest."
roll.choose: "Before each roll, choose {dice}." # names from under dice, with "or"
rule.jumps: "Climb up the ladders and slide down the snakes."
rule.optional_ladders: "At the bottom of a ladder you may climb it or stay there."
rule.exact: "It takes the exact roll to reach the last cell."
rule.bounce: "A roll past the last cell bounces back."
rule.past_wins: "A roll past the last cell wins."
rule.chain: "Whatever is at the far end of a jump acts too."
rule.six_again: "A roll of {roll} earns an extra turn."
rule.third_six_cancels: "A roll of {roll} earns an extra turn, but a third in a row cancels all three."
rule.third_six_restarts: "A roll of {roll} earns an extra turn, but a third in a row sends the token back to the start."
rule.top_again: "The top roll of the dice that you chose earns an extra turn."
rule.third_top_cancels: "The top roll of the dice that you chose earns an extra turn, but a third in a row cancels all three."
rule.third_top_restarts: "The top roll of the dice that you chose earns an extra turn, but a third in a row sends the token back to the start."
rule.enter_on: "A token leaves the start only on a roll of {roll}."
rule.start: "Tokens start on cell {cell}."
rule.capture: "A token that comes to rest on another sends it back to the start."
rule.play_on: "The game goes on after the first win."
rule.question: "Land on a question and answer it: if you are right you stay there, and if not you go back to where you were."
rule.ladder_question: "With a question at its bottom, you climb a ladder only if you are right."
rule.snake_question: "With a question on its head, you slide down a snake only if you are wrong."
rule.pictures: "Where a question is only a picture, say what it shows."
rule.cards: "Where a cell shows a card, its question is on the card with that number."

# The names of dice, among several. They stand alone on buttons, and for {dice} in other sentences.
dice.die: "the {low}–{high} die"
dice.loaded: "the loaded die ({weights})"
dice.sum: "the sum of {count} dice"
dice.highest: "the highest of {count} dice"
dice.lowest: "the lowest of {count} dice"
dice.with_faces: "{dice} (each {low}–{high})"

# The ways at a ladder, and a hint's caption for each way of a choice. In a round, everyone has one turn.
way.climb: "climb to {cell}"
way.stay: "stay on {cell}"
way.best: "best"
way.as_good: "just as good"
way.slower: "{rounds} rounds slower on average" # 1.3
way.little_slower: "a tiny bit slower"
way.less_likely: "less likely to finish at all: {chance}, not {best}" # 61.0%, 72.3%
way.little_less_likely: "a tiny bit less likely to finish at all"

# Why another way is better.
why.only_finish: "With {dice}, you can finish in one roll."
why.only_ladder: "With {dice}, you can land on the ladder from {bottom} to {top}."
why.no_snake: "With {dice}, you cannot land on the snake at {cell}."
why.finish: "With {dice}, you are likelier to finish in one roll."
why.ladder: "With {dice}, you are likelier to land on the ladder from {bottom} to {top}."
why.snake: "With {dice}, you are less likely to land on the snake at {cell}."
why.further: "With {dice}, you usually get further."
why.long_run: "With {dice}, you do better in the long run."
why.stay: "By staying, you can still land on the ladder from {bottom} to {top}."

# How well a person chose.
review.always_best: "{player} chose best every time. The rest was luck."
review.times_best: {one: "{player} chose best in {best} of {count} choice.", other: "{player} chose best in {best} of {count} choices."}
review.dice: "The choice that cost most was on cell {cell}, in round {round}: {dice}."
review.dice_at_start: "The choice that cost most was at the start, in round {round}: {dice}."
review.climbed: "The choice that cost most was in round {round}: climbing the ladder at {bottom}."
review.stayed: "The choice that cost most was in round {round}: not climbing from {bottom} to {top}."
review.loss: "That way is {caption}." # way.slower, or one of the three after it
review.all_slips: "All the slips add up to {rounds} rounds." # 4.7

colour.blue: "Blue"
colour.orange: "Orange"
colour.purple: "Purple"
colour.green: "Green"
colour.red: "Red"
colour.black: "Black"
colour.pink: "Pink"
colour.brown: "Brown"
colour.turquoise: "Turquoise"
colour.olive: "Olive"
animal.cat: "Cat"
animal.dog: "Dog"
animal.fox: "Fox"
animal.frog: "Frog"
animal.lion: "Lion"
animal.monkey: "Monkey"
animal.panda: "Panda"
animal.rabbit: "Rabbit"

# Why something is refused.
refusal.in_english: "That cannot be done. The reason is only in English: {reason}"
refusal.on_first_cell: "Nothing starts on cell 1 of most boards. Choose another cell, or allow it on this one."
refusal.on_last_cell: "Cell {cell} is the last cell, where the game is won, so nothing else can happen there. Choose another cell, or have more of them."
refusal.off_the_board: "What is on cell {cell} would not fit the board. Move or remove it first, or have more cells."
refusal.beside_a_question: "Only a snake or a ladder can share cell {cell} with a question. Choose another cell, or take the question off this one."
refusal.cell_taken: "Something already starts on cell {cell}. Move or remove it first."
refusal.cannot_enter: "With these dice, nobody could roll what it takes to leave the start. Choose another roll for that, or other dice."
refusal.start_too_far: "Tokens cannot start that far along this board. Choose a larger board, or an earlier start."
refusal.endless_at_cell: "With these dice and rules, a game could get stuck for ever at cell {cell}. Change the board there, or choose other dice or rules."
refusal.endless_at: "With these dice and rules, a game could get stuck for ever at cells {cells}. Change the board there, or choose other dice or rules."
refusal.endless: "With these dice and rules, nobody could finish. Choose other dice or rules."
refusal.no_name: "Every player needs a name."
refusal.odd_name: "That name has a hidden character in it. Please type it again."
refusal.name_taken: "{player} is already in this game. Choose another name."
refusal.too_many: "A game has room for {count} players, and no more."
refusal.colour_taken: "{player} already has that colour. Choose another."
refusal.symbol_taken: "{player} already has that symbol. Choose another."
refusal.animal_taken: "{player} already has that animal. Choose another."
refusal.odd_colour: "That is not a colour. Give one such as #1454c4."
refusal.odd_symbol: "A token's symbol is one narrow letter or digit."
refusal.odd_animal: "No token has that animal. Choose one from the list."
refusal.nobody_joined: "Nobody has joined yet."
refusal.not_started: "The game has not started yet."
refusal.already_started: "The game has already started."
refusal.game_over: "The game is over."
refusal.not_your_turn: "It is {player}'s turn."
refusal.rolls_by_itself: "{player} rolls by itself."
refusal.is_a_person: "{player} is not a computer."
refusal.answer_first: "{player} has a question to answer first."
refusal.choose_first: "{player} has to choose the dice first."
refusal.climb_or_stay: "{player} has to choose first: climb the ladder, or stay."
refusal.no_choice: "{player} has nothing to choose now."
refusal.no_such_dice: "Those dice are not in this game. Choose {dice}."
refusal.no_question: "{player} has not been asked a question."
refusal.nothing_to_undo: "There is nothing to undo."
refusal.no_such_player: "Nobody in this game is called {name}."
refusal.already_left: "{player} has already left."
refusal.already_done: "{player} has already finished."
refusal.face_out_of_range: "This die shows {low} to {high}, so it cannot be {roll}. Look at it again."
refusal.roll_out_of_range: "These dice make {low} to {high}, so it cannot be {roll}. Look at them again."
refusal.never_rolled: "With these dice nobody can roll {roll}. Look again."
refusal.one_face: "There is one die to roll. Give just one number."
refusal.each_face: "There are {count} dice to roll. Give the number on each of them."
refusal.place_off_board: "{player} cannot be put on {cell}. Choose a cell before the last one, which is {last}."
refusal.placed_twice: "{player} can be put on only one cell."
refusal.place_shared: "In this game, landing on someone sends them to the start, so two tokens cannot share a cell. Choose another."
refusal.place_endless: "From there a turn could go on for ever. Choose another cell."

# Printed sheets.
sheet.start: "START"
sheet.finish: "FINISH" # it must fit a cell
sheet.legend: "{kind}: {effects}."
sheet.legend_on: "on {cells}, {effect}" # on 5 or 9, miss 1 turn
sheet.cards: "Cards: {title}"
sheet.card: "Q{number}" # short for "question"; it must fit a small sign on a cell
sheet.table: "Table {number}" # a group of pupils
sheet.answers: "Answers: {title}"
sheet.key_number: "No." # these six head the columns of the answer key
sheet.key_card: "Card"
sheet.key_cell: "Cell"
sheet.key_tables: "Tables"
sheet.key_question: "Question"
sheet.key_answer: "Answer"
sheet.kit: "Counters and spinners to cut out"
sheet.how_to_spin: "To spin, hold a paper clip on the centre with the point of a pencil, and flick it. One spin stands for one die."
sheet.no_spinner: "These dice have too many faces for a spinner."
sheet.best_tags: "For best play, roll what the tag on your cell says: {tags}."
sheet.best_tag: "{tag} is {dice}"
sheet.best_climbs: "Best play climbs every ladder."
sheet.best_declines: "Best play passes by a ladder with a cross, on {cells}."
sheet.best_after_top: "After a top roll, it may choose otherwise."
sheet.heat_visits: "How many of a player's turns end on a cell, on average; after a ×, how often its entity is used." # its snake, ladder and so on
sheet.heat_after: {one: "The chance in per cent that a lone player is on a cell after {count} round.", other: "The chance in per cent that a lone player is on a cell after {count} rounds."}

chart.title: "How long a game lasts"
chart.titled: "How long a game lasts on {name}"
chart.setup: "{players}; {board}. {rules}"
chart.rounds: "Round in which the game is won"
chart.share: "Share of the games that are won"
chart.curve: "Share won by this round (the curve)"
chart.median: "median {rounds}"
chart.mean: "mean {rounds}"

# Why a sheet cannot be drawn. A point is a size of type.
unfit.name: "too large for the page: the name {name} does not fit at the limit of 9 points; shorten it"
unfit.label: "too large for the page: the label {text} does not fit cell {cell} at the limit of {size} points; shorten it, or use larger paper or fewer cells"
unfit.card: "too large for the page: question {number} does not fit a card as large as the page; shorten it"
unfit.legend: "too large for the page: a legend of {height} mm leaves the cells under the limit of 8 mm; use larger paper, or fewer different entities"
unfit.board: "too large for the page: the board is {rows} × {columns} cells, and at the limit of 8 mm a cell this paper holds {most_rows} × {most_columns}; use larger paper or fewer cells"
unfit.picture: "the picture {name} cannot be used: {reason}"
unfit.picture_on_cell: "the picture on cell {cell} cannot be used: {reason}"
unfit.picture_of_question: "the picture of question {number} cannot be used: {reason}"

# A teacher's lesson.
lesson.times_table: "The {number} times table"
lesson.times_tables: "The {numbers} times tables" # 2, 5 and 10
lesson.many_times_tables: "Times tables"
lesson.sums: "Adding and taking away within {most}"
lesson.card_for_one: "The questions go on cards, as question {number} would be too small to read on the board (under {size} points)."
lesson.cards_for_some: "The questions go on cards, as questions {numbers} would be too small to read on the board (under {size} points)."
lesson.cards_for_many: "The questions go on cards, as {count} of them would be too small to read on the board (under {size} points)."
lesson.dealt: "Each board has {share} of the {count} questions." # {share} is 20, or 18 to 20
lesson.none_left: "Between them they have all, so none is left over."
lesson.one_left: "1 is left over (question {number})."
lesson.some_left: "{count} are left over (questions {numbers})."
lesson.many_left: "{count} are left over."
lesson.at_table: "table {number}: {reason}"
lesson.too_many_questions: "{count} questions are past the limit of {limit}: split them into several lessons"
lesson.too_many_cells: "a board of {count} cells is past a lesson's limit of {limit}: use a smaller one"
lesson.file_too_large: "the lesson would be past the limit of {megabytes} MB for a file: use fewer pictures"
lesson.one_too_long: "a card holds up to the limit of {limit} letters, counting the options, and so does an answer: shorten question {number}"
lesson.some_too_long: "a card holds up to the limit of {limit} letters, counting the options, and so does an answer: shorten questions {numbers}"
lesson.unmet: {one: "the time cannot be met for {count} player at {seconds} seconds a turn. {finding} {advice}", other: "the time cannot be met for {count} players at {seconds} seconds a turn. {finding} {advice}"}
lesson.unmet_on: {one: "the time cannot be met for {count} player at {seconds} seconds a turn on {cells} cells. {finding} {advice}", other: "the time cannot be met for {count} players at {seconds} seconds a turn on {cells} cells. {finding} {advice}"}
lesson.found_few: {one: "Only {count} different board of {minutes} minutes can be found.", other: "Only {count} different boards of {minutes} minutes can be found."}
lesson.found_none: "No board was found."
lesson.found_none_of: "No board was found that takes {minutes} minutes."
lesson.found_nearest: "The nearest game found takes {nearest} minutes, not {minutes}."
lesson.ask_fewer_tables: {one: "Ask for {count} table, or for another time.", other: "Ask for {count} tables or fewer, or for another time."}
lesson.ask_otherwise: "Use other dice or rules, or another number of cells."
lesson.ask_longer: "Ask for {count} minutes or more, or use fewer players or seconds."
lesson.ask_longer_or_smaller: "Ask for {count} minutes or more, or use fewer cells, players or seconds."
lesson.ask_shorter: {one: "Ask for {count} minute or fewer, or use more players or seconds.", other: "Ask for {count} minutes or fewer, or use more players or seconds."}
lesson.ask_shorter_or_larger: {one: "Ask for {count} minute or fewer, or use more cells, players or seconds.", other: "Ask for {count} minutes or fewer, or use more cells, players or seconds."}
lesson.ask_off_jumps: "{advice} Or keep the questions off the snakes and ladders."

# The game in a terminal. "Computer" and "Easy Computer" are typed just so, in every language.
terminal.rows: "{title} (rows {first}–{last} of {rows})"
terminal.start: "start" # where tokens wait
terminal.end: "END" # on the last cell: up to 4 letters
terminal.player: "player" # these three head narrow columns
terminal.cell: "cell"
terminal.to_win: "to win"
terminal.more_players: "and {count} more"
terminal.dice: "Dice: {dice}"
terminal.offer_with_hint: "[{key}] {way}: {hint}"
terminal.keys: "Keys"
terminal.choices: "Choices"
terminal.review: "How well each chose"
terminal.rest_in_help: "… press ? for the rest"
terminal.rules: "Rules"
terminal.seed: "The seed is {seed}."
terminal.on_the_board: "On the board"
terminal.others: "Portals and others"
terminal.too_small: "Make the window at least {width}×{height}, or press Ctrl-C."
terminal.playing_itself: "{heading} (playing by itself)"
terminal.paused: "{heading}. Press space to go on."
terminal.wait: "Wait for {player} to roll."
terminal.press_to_choose: "{player} has a choice: press a number from 1 to {last}, or h for a hint."
terminal.no_shell: "There is no shell to go back to here. Press q to quit."
terminal.saved: "Saved to {file}, and again after every turn."
terminal.not_saved: "Not saved: {reason}"
terminal.who_plays: "Who is playing? Type a name and press Enter. A player named Computer rolls by itself."
terminal.levels: "It makes the best choices; Easy Computer chooses at random."
terminal.which_dice: "Which of their own dice did {player} roll?"
terminal.players: "Playing: {players}"
terminal.who_joins: "Who joins? A player named Computer rolls by itself."
terminal.may_come_back: "These can come back: {players}"
terminal.who_leaves: "Who leaves? Type their name, or their token's letter."
terminal.what_die: "What did {player}'s own die show?"
terminal.what_dice: "What did each of {player}'s own dice show? Put a space between them."
terminal.not_numbers: "Type only the numbers that you see on the dice."
terminal.answer: "Answer: {answer}"
terminal.unsaved: "This game is not saved. Quit all the same?"
terminal.which_file: "Save to which file? Enter alone takes {file}."
terminal.has_picture: "(This question has a picture, which cannot be shown here. It is on cell {cell} of the printed board.)"
terminal.game_saved: "The game is saved. To go on with it: {command}"
terminal.game_not_saved: "The game was not saved. The same rolls come again with --seed {seed}."

# The keys that work, each followed by what it does. The letters stay as they are, and a line has up to 80 columns.
keys.in_play: "space roll · u undo · s save · j join · l leave · a auto · ? help · q quit"
keys.while_unnamed: "space roll · p name the players · s save · a auto · ? help · q quit"
keys.to_choose_dice: "1–{last} choose and roll · h hint · r real dice · u undo · s save · ? help · q quit"
keys.at_ladder: "1 climb · 2 stay · h hint · u undo the roll · s save · ? help · q quit"
keys.to_pick_dice: "a number pick · esc back"
keys.in_auto: "a stop · u undo · ? help · q quit"
keys.at_end: "n another game · u undo · ? help · q quit"
keys.in_help: "any key back to the game · q quit"
keys.in_long_help: "↑↓ scroll · other keys back to the game · q quit"
keys.to_name: "enter add the name · enter alone start the game · esc skip"
keys.to_join: "enter join · esc back"
keys.to_leave: "enter leave · esc back"
keys.to_move: "enter move · esc back"
keys.to_save: "enter save · esc back"
keys.to_quit: "s save and quit · y quit · n go on"
keys.to_judge: "r right · w wrong · u undo the roll"
keys.to_reveal: "space show the answer · r right · w wrong · u undo the roll"

# The help screen. Each has several lines.
keys.help: |-
  space, enter  roll, or finish a move at once
  a number      play a roll made on real dice
  u             undo the last thing that a person did
  s             save, now and after every turn
  j, l          a player joins or comes back, or leaves
  a             play on by itself, or stop
  n             another game, once this one is over
  q             quit; ctrl-c does not ask first, and ctrl-z suspends
keys.help_for_choices: |-
  1, 2, 3…      at a choice, take that way; a number is then no roll
  h             show which way is best, and what each other costs
  r             at a choice of dice, play a roll made on real ones
keys.marks: |-
  ▲45 a ladder to 45    ▼7 a snake to 7    @3 a portal to 3
  ★ roll again    ×2 miss 2 turns    ◆ something else
  ≡ a label    ▣ a picture    ? a question
  ≈34% a chance to win that is estimated, and not exact

# The web page: its fixed words, from top to bottom.
page.needs: "This game needs JavaScript and WebAssembly, in Chrome or Edge 108, Safari 16.4, Firefox 121, or a later one. If you see this in the preview of a mail or a file, open the page in a browser."
page.play: "Play" # the two tabs in the header: keep these and Open a file short
page.make_a_board: "Make a board"
page.open_a_file: "Open a file"
page.language: "Language"
page.not_stored: "This browser will not store your game or lesson. Download them before you close the page."
page.ok: "OK"
page.play_again: "Play again"
page.see_the_board: "See the board"
page.roll: "Roll" # the large button
page.choose_your_dice: "Choose your dice"
page.climb_the_ladder: "Climb the ladder?"
page.undo: "Undo" # Undo, Hint, Real dice, New game and More share one row on a phone: keep them short
page.hint: "Hint"
page.real_dice: "Real dice"
page.new_game: "New game"
page.new_game_heading: "New game"
page.more: "More"
page.players: "Players"
page.chances_assume_best: "The chances are for players who always choose best."
page.chances_estimated: "≈ marks an estimate, from many trial games."
page.show_chances_to_win: "Show chances to win"
page.sounds: "Sounds"
page.join_or_leave: "Join or leave"
page.earlier_games: "Earlier games"
page.download_this_game: "Download this game"
page.last_turns_newest_first: "The last turns, newest first"
page.edit_lesson: "Edit lesson"
page.first_lesson: "Make one from my questions"
page.start_from: "Start from…"
page.size_and_rules: "Size and rules"
page.table: "Table" # a group of pupils
page.tool: "Tool"
page.write: "Write" # the eight tools for editing a board: keep them short
page.snake: "Snake"
page.ladder: "Ladder"
page.roll_again: "Roll again"
page.miss_a_turn: "Miss a turn"
page.portal: "Portal"
page.move: "Move" # a snake, a ladder or a question
page.remove: "Remove"
page.redo: "Redo"
page.print: "Print"
page.play_it: "Play it"
page.download: "Download"
page.download_board: "Download this board alone"
page.working_it_out: "Working it out…"
page.licences: "Licences"
page.dice: "Dice"
page.one_die: "One die"
page.two_dice_added_up: "Two dice, added up"
page.two_dice_higher_counts: "Two dice, the higher counts"
page.two_dice_lower_counts: "Two dice, the lower counts"
page.d3: "A die of 1 to 3"
page.d4: "A die of 1 to 4"
page.d10: "A die of 1 to 10"
page.dice_to_choose: "Players choose before each roll"
page.choose_d3_d6: "Choose: small or big die"
page.choose_d6_2d6: "Choose: one die or two"
page.choose_d3_d6_2d6: "Choose: small, big or two"
page.overshoot: "A roll past the last cell"
page.does_not_move: "does not move" # this and the next two end the line before
page.bounces_back: "bounces back"
page.wins: "wins"
page.enter_on: "To leave the start takes" # page.any_roll or page.a_roll_of follows
page.is_nothing_special: "is nothing special" # this and the next two follow page.third_six or page.third_top
page.cancels_all_three: "cancels all three"
page.sends_you_to_start: "sends you to the start"
page.optional_ladders: "Players choose whether to climb a ladder"
page.capture: "Landing on someone sends them to the start"
page.chain: "One snake or ladder may lead on to the next"
page.play_on: "Play on for second and third place"
page.name: "Name"
page.computer: "Computer"
page.how_well_it_chooses: "How well it chooses"
page.hard: "Hard" # how well a computer plays
page.easy: "Easy"
page.starts_on: "Starts on" # a cell number follows
page.remove_this_player: "Remove this player"
page.tap_a_token: "Tap a token to pick an animal and a colour."
page.levels_need_choices: "For an easy or a hard computer, give the players something to choose, under Dice, choices and house rules."
page.add_a_player: "Add a player"
page.give_head_starts: "Give head starts"
page.board: "Board"
page.more_rules: "Dice, choices and house rules"
page.seed: "Seed, to get the same rolls again" # a number
page.start: "Start" # a button that begins the game
page.cancel: "Cancel"
page.animal: "Animal"
page.colour: "Colour"
page.done: "Done"
page.picture_of_question: "The picture of the question"
page.show_the_answer: "Show the answer"
page.which_dice_were_rolled: "Which dice were rolled"
page.join: "Join" # a new player joins the game
page.last_game_is_kept: "The last game that you finish is kept here when you begin another."
page.close: "Close"
page.type_questions: "Type or paste your questions, letters or words, one to a line."
page.sample_question: "What is 7 × 8?\nAnswer: 56" # the reader must understand it, as it does 7 × 8 = 56
page.on_one_line: "These are all on one line."
page.set_apart: "Give each its own cell"
page.choose_a_file: "Choose a file"
page.add_pictures: "Add pictures"
page.times_tables: "Times tables"
page.or_times_tables: "Or times tables" # buttons follow: 2 to 12
page.sums: "Sums"
page.or_sums: "Or + and − within" # buttons follow: 5, 10, 20, 100
page.what_was_read: "What was read"
page.add_a_question: "Add a question"
page.table_can_change: "Check the table. You can change any cell."
page.sheet: "Sheet" # of a workbook
page.split_lines_at: "Split lines at" # page.split_… follows
page.the_first_row_is: "The first row is" # page.row_… follows
page.questions_are_in: "Questions are in" # a column follows
page.answers_are_in: "Answers are in"
page.pictures_are_in: "Pictures are in"
page.right_option_by: "The right option is told by" # page.by_… follows
page.title: "Title"
page.language_of_the_sheets: "Language of the sheets"
page.tables: "Tables" # how many groups of pupils
page.players_at_a_table: "Players at a table"
page.minutes_for_a_game: "Minutes for a game"
page.seconds_for_a_turn: "Seconds for a turn"
page.on_jumps: "A right answer climbs the ladder or dodges the snake"
page.fill: "Repeat the questions to fill the board"
page.shuffle: "Shuffle their order"
page.cards: "Put them on cards, even if they would fit the board"
page.more_options: "Size, dice and house rules"
page.cells: "Cells"
page.to_suit_the_time: "to suit the time"
page.plain_boards: "With no questions, you get plain boards."
page.make_new_boards: "Make new boards"
page.paste_a_board: "Or paste a board of up to 400 cells, such as “snake 17 to 4”. A file can be dropped on the page." # the reader of boards knows only English words, so give the example 17 → 4
page.read_it: "Read it"
page.cells_in_a_row: "Cells in a row"
page.to_suit: "to suit" # shown in an empty field
page.settings_reach: "The cells are this table's. All the rest goes for every table."
page.text: "Text"
page.picture_of_this_cell: "The picture of this cell"
page.choose_a_picture: "Choose a picture"
page.remove_the_picture: "Remove the picture"
page.is_question: "It is a question, which a player must get right"
page.its_answer: "Its answer, if you like"
page.correct_everywhere: "Correct it wherever it is in the lesson"
page.paper: "Paper"
page.us_letter: "US Letter"
page.low_ink: "Black lines on white, to save ink"
page.use_my_own_font: "Use my own font"
page.this_board: "This board"
page.keep_it: "Keep it" # do not replace the game, board or lesson
page.stop: "Stop"
page.move_token: "Move" # after a roll of real dice
page.remove_file: "Remove" # a file of questions
page.right: "Right" # the verdict on an answer
page.wrong: "Wrong"

# The web page: what its script shows.
page.nothing_yet: "Press Roll to begin."
page.tap_dice: "Tap the dice that you want to roll."
page.climb_or_stay: "Will you climb the ladder, or stay at its bottom?"
page.go_on: "Go on" # the large button: let the computer play
page.show_question: "Question"
page.show_ending: "The end" # the large button once the game is over
page.a_computer: "computer"
page.easy_computer: "easy computer"
page.hard_computer: "hard computer"
page.roll_these: "Roll {dice}"
page.hint_on: "{way}: {hint}." # Climb to 38: best.
page.same_board: "The same board"
page.made_board: "The board that I made"
page.builtin_board: "{name} ({cells})" # has.cells
page.token_of: "Pick a token for {name}"
page.letter: "A letter"
page.some_letter: "Aa" # a sample of a letter on a token
page.bad_seed: "A seed is a whole number of up to 19 digits, such as 7. Leave it empty for fresh rolls."
page.any_roll: "any roll"
page.a_roll_of: "a roll of {roll}"
page.six_again: "A roll of {six} earns another roll"
page.third_six: "A third {six} in a row"
page.top_again: "The top roll of the chosen dice earns another roll"
page.third_top: "A third top roll in a row"
page.what_die: "What did {name}'s die show?"
page.what_dice: "What did each of {name}'s dice show?"
page.what_rolled: "Which dice did {name} roll, and what did they show?"
page.die: "Die {number}"
page.not_a_number: "Type a whole number here, such as 4."
page.leaves: "{name} leaves" # a button, as is the next
page.comes_back: "{name} comes back"
page.replace_game: "This game is not finished. Replace it?"
page.replace_set_up: "A game is set up and ready to play. Replace it?"
page.game_moved_on: "The game has moved on in another tab, so that was not done. This tab has caught up: try again."
page.board_moved_on: "The board was changed in another tab, so that was not done. This tab has caught up: try again."
page.set_aside: "The stored game could not be opened. It is kept under Earlier games.\n{reason}"
page.download_it: "Download it"
page.bring_back: "Bring it back"
page.forget: "Remove it"
page.forget_for_good: "It will be gone for good, unless you have downloaded it. Remove it?"
page.last_finished: "The last finished game: {heading}"
page.unread_game: "A game or a lesson that could not be opened"
page.replace: "Replace it"
page.cell: "Cell {number}"
page.blank: "blank" # a board with nothing on it
page.allow_first_cell: "Allow it"
page.take_question_off: "Take the question off"
page.game_takes: "A game takes {time}" # page.minutes or page.about_minutes
page.minutes: "{minutes} minutes" # 12.5, always with a decimal
page.replace_board: "Your board has changes that you have not downloaded. Replace it?"
page.replace_lesson: "Your lesson has changes that you have not downloaded. Replace it?"
page.replace_boards: "Every table will get a new board. Anything that you moved or wrote on the old ones will be gone."
page.replace_typed: "What you have typed here is not saved. Replace it?"
page.one_lesson: "Open one lesson at a time."
page.pages: {one: "That is {count} page.", other: "That is {count} pages."}
page.lesson_set_aside: "The stored lesson could not be opened. It is kept under Earlier games.\n{reason}"
page.lesson_has: "{questions} for {tables}" # has.questions and has.tables
page.saved_lesson: "The whole lesson is in “{name}”. Open a file brings it back."
page.new_lesson: "New lesson"
page.make_lesson: "Make a lesson"
page.change_lesson: "Edit the lesson"
page.make_it: "Make it"
page.save_corrections: "Save the changes"
page.make_it_for: {one: "Make it for {count} minute", other: "Make it for {count} minutes"}
page.looking_for_boards: "Looking for boards"
page.these_questions: "This lesson's questions"
page.your_questions: "Your questions"
page.sums_within: "Sums within {most}"
page.one_file: "One file is read at a time, and this is {name}."
page.check_the_table: "Check the table, and press Make it again."
page.no_question: "The answer “{answer}” has no question. Write one, or remove its row."
page.all_removed: "Every question is removed. Put one back, or add one."
page.questions_and_answers: "{questions} and {answers}" # has.questions and has.answers
page.put_back: "Put this question back"
page.remove_question: "Remove this question"
page.pasted_text: "the pasted text" # stands for the name of a file
page.reading: "Reading {name}"
page.read_as_board: "The snakes and ladders are from {name}."
page.use_as_questions: "Use it as questions"
page.print_lesson: "The whole lesson"
page.print_with_counters: "With counters and a spinner"
page.drawing_pages: "Drawing the pages"
page.not_drawn_yet: "The pages are still being drawn. Cancel, and print again in a moment."
page.usual_font: "Use the usual font"
page.not_a_font: "That file is not a font that this browser can use. Choose a .ttf or .otf file."
page.setting_up: "Setting up…"
page.cannot_start: "The game could not start in this browser. {reason}"
page.engine_blocked: "This browser would not run the game's engine, which needs WebAssembly and web workers to be switched on."
page.engine_stopped: "The engine stopped, perhaps for want of memory ({cause}). Nothing is lost."
page.hint_write: "Choose a cell to write on, or to correct. A picture can be dropped on one."
page.hint_snake: "Choose the cell for its head."
page.hint_snake_then: "Now its tail. Escape drops it."
page.hint_ladder: "Choose the cell for its bottom."
page.hint_ladder_then: "Now its top. Escape drops it."
page.hint_again: "Choose a cell that earns another roll."
page.hint_miss: "Choose a cell that costs a turn."
page.hint_portal: "Choose the portal's cell."
page.hint_portal_then: "Now where it leads."
page.hint_move: "Choose what to move, or drag it."
page.hint_move_then: "Now its new cell."
page.hint_remove: "Choose what to remove."
page.split_none: "nothing: keep them whole"
page.split_tab: "a tab"
page.split_comma: "a comma"
page.split_semicolon: "a semicolon"
page.split_equals: "an equals sign"
page.split_dash: "a dash"
page.split_colon: "a colon"
page.split_question_mark: "a question mark"
page.split_bar: "a bar" # the sign |
page.split_line: "every second line"
page.as_found: "(as found)"
page.by_number: "its number"
page.by_letter: "its letter"
page.by_text: "its text"
page.row_heading: "a heading"
page.row_question: "a question"
page.no_column: "none: leave them out"
page.working: "{what}… {seconds} s" # page.looking_for_boards and the like
page.about_minutes: "about {minutes} minutes" # 12
page.most_games: "8 games in 10 take {least} to {most} minutes."
page.by_simulation: "By simulation, as so many players under capture have no exact figure." # capture: landing on someone sends them to the start
page.too_long_to_tell: "A game on this board takes too long to work out."
page.too_many_cells: "A board of {count} cells is past this page's limit of {limit}: use a smaller one, or the snakes command."
page.file_unread: "{name} could not be read as a board, a game or a lesson. The details are only in English: {reason}"
page.notes_in_english: "The file was read, with some remarks that are only in English:"
page.reading_pictures: "Reading the pictures"
page.picture_broken: "this browser cannot read it: save it again as a PNG or a JPEG" # ends unfit.picture
page.picture_lacking: "The table names the picture {name}. Add that picture, or remove its row."
page.picture_lost: "This browser no longer has a picture of this game or lesson. Open the file that you downloaded, or add the picture again."
page.change_picture: "Choose a picture for this question"
page.has_picture: "a picture" # a cell has one

# A folder of pictures, each of whose names is its answer.
folder.empty: "there is no PNG or JPEG file in this folder: put some in it, each named for its answer"
folder.left_out: "These are not read, as they are no PNG or JPEG files: {names}."
folder.camera_names: "Each file's name is its answer, so rename those such as {name}."

# Why a picture cannot be used. Each follows words that name the picture.
photo.format: "it is not a PNG or a JPEG: save it as one of those"
photo.damaged: "it is empty, damaged or cut short: save it again as a PNG or a JPEG"
photo.bytes: "it is past the limit of {megabytes} MB: save a smaller copy"
photo.pixels: "at {width} × {height} pixels it is past the limit of {megapixels} megapixels: save a smaller copy"
photo.total: "with the others it is past the limit of {megabytes} MB for all the pictures: use fewer"
photo.address: "it is an address, and pictures are never fetched: save the picture beside this file, and give its name"
photo.no_folder: "there is no folder to look for it in: give the picture itself, as a data: URL"
photo.outside: "it is outside this file's folder, or cannot be opened: put a copy in that folder, and give its name"
photo.missing: "there is no such file in this file's folder: check the name, or put the picture there"

# Reading a teacher's list of questions. A {question}, {answer}, {name}, {sheet} or the like is the teacher's own text, in quotes.
# A {column} is a number. The headings "Question", "Answer", "Answers" and "Correct answer" are words that the reader looks for.

# Places, and what is set round a remark or a refusal.
reading.line: "Line {line}"
reading.lines: "Lines {lines}" # such as: 3 and 7 to 9
reading.row: "Row {row}" # of a spreadsheet
reading.rows: "Rows {rows}" # such as: 3 and 7 to 9
reading.sheet: "Sheet {sheet}" # of a workbook
reading.sheet_row: "Sheet {sheet}, row {row}"
reading.column_named: "{column} ({name})" # an item of a list: a column's number, and its heading or first cell
reading.sentence: "{words}." # gives a remark or a refusal its full stop
reading.at: "{place}: {words}" # one of the places above, and a remark or a refusal
reading.at_with_text: "{place}: {remark} ({text})" # the text is the start of that line
reading.at_with_first_text: "{place}: {remark} (the first is {text})" # the text is the start of the first of those lines

# Remarks. Each follows a place, which may be one line or several.
reading.left_out_above_questions: "left out, as it stands above the questions"
reading.left_out_above_title: "left out, as it stands above the title"
reading.left_out_only_number: "left out, as there is only a number"
reading.left_out_heading_again: "left out, as it is the heading again"
reading.left_out_total: "left out, as it is a total"
reading.left_out_explains_heading: "left out, as it explains the heading"
reading.left_out_no_question: "left out, as there is no question"
reading.left_out_type: "left out, as a board cannot ask that type of question"
reading.left_out_furniture: "left out, as it is a heading, a footer or a ruled line"
reading.left_out_empty_row: "left out, as it is an empty row"
reading.left_out_aside: "left out, as it is neither a question nor an answer"
reading.left_out_gap: "left out, as it is only a place for an answer"
reading.left_out_unmarked: "left out, as it has no number or mark, as the questions do"
reading.left_out_hidden: "left out, as the sheet hides it"
reading.left_out_anki_remark: "left out, as a line that starts with # is a remark to Anki" # Anki is a program for flash cards
reading.left_out_occlusion: "left out, as a board cannot hide a part of a picture"
reading.left_out_nested_gap: "left out, as a board cannot ask for a gap inside a gap" # a gap is a missing word
reading.left_out_no_text: "left out, as the question has no text"
reading.left_out_description: "left out, as a description asks nothing"
reading.left_out_several_gaps: "left out, as a board cannot ask a question with several gaps"
reading.left_out_essay: "left out, as a board cannot ask for an essay"
reading.left_out_matching: "left out, as a board cannot ask for pairs to be matched"
reading.left_out_empty_option: "left out, as the question or an option has no text" # an option is one of the answers to choose from
reading.remark_no_answer: "the question has no answer"
reading.remark_latex: "LaTeX prints as it is typed"
reading.remark_sheet_error: "a cell shows a spreadsheet's error, so type it again as text"
reading.remark_letter_not_text: "the answer is taken for an option's letter, as on the other lines, though it is another's text too"
reading.remark_number_not_text: "the answer is taken for an option's number, as on the other lines, though it is another's text too"
reading.remark_text_not_letter: "the answer is taken for an option's text, as on the other lines, though it is another's letter too"
reading.remark_text_not_number: "the answer is taken for an option's text, as on the other lines, though it is another's number too"
reading.remark_only_option_kept: "only the right option is kept of the answer"
reading.remark_own_letters: "the letters before the options are taken for their labels"
reading.remark_numbers_again: "the numbers start again; if these are answers, put the word \"Answers\" above them"
reading.remark_dash: "the dash is taken for a bullet; for a minus sign, leave no space after it"
reading.remark_joined: "joined to the line above"
reading.remark_several_separators: "the separator is there more than once, so check where it was split"
reading.remark_letter_in_brackets: "the letter in brackets is taken for the answer"
reading.remark_star: "a star or a tick is taken for the mark of the right option"
reading.remark_not_an_option: "the answer is none of the options, so both are kept as typed"
reading.remark_split_at_word: "split at the word for the answer" # the line was split there
reading.remark_second_field: "the gaps are the answer, so the second field is left out"
reading.remark_media: "a picture or a sound is left out"
reading.remark_odd_picture: "the picture's name does not end in .png, .jpg or the like"

# Notes.
reading.note_title_line: "Line {line} is taken for the title: {title}."
reading.note_title_row: "Row {row} is taken for the title: {title}."
reading.note_heading_line: "Line {line} is taken for a heading: {cells}." # the first few, in quotes
reading.note_heading_row: "Row {row} is taken for a heading: {cells}."
reading.note_question_line: "Line {line} is read as a question: {cells}."
reading.note_question_row: "Row {row} is read as a question: {cells}."
reading.note_no_answers: "There are no answers."
reading.note_numbering: "The numbers, letters or bullets before the questions are left out."
reading.note_encoding: "The file is not UTF-8, so it was read as Windows-1252. If letters look wrong, save it as CSV UTF-8."
reading.note_html: "HTML prints as it is typed. If this is an export from Anki, give it the first line \"#html:true\"."
reading.note_separator_unused: "The separator is not used, as the list has answers or options on lines of their own."
reading.note_split: "There is no heading, and lines are split at {separator}." # a mark in quotes, such as ","
reading.note_digit_comma: "{place}: a comma between digits is kept as part of a number."
reading.note_answers_below: "Each answer may be on the line below its question."
reading.note_kept_whole: "Lines are kept whole, though an answer may follow the {separator} in them." # a mark in quotes, such as "-"
reading.note_kept_whole_tab: "Lines are kept whole, though an answer may follow the tab in them."
reading.note_ask_column: "Column {column} is taken for the questions."
reading.note_answer_column: "Column {column} is taken for the answers."
reading.note_picture_column: "Column {column} is taken for pictures."
reading.note_names_as_text: "Column {column} is read as text, though it seems to name pictures."
reading.note_picture_columns: "Columns {columns} name pictures, but a question can have only one, so they are read as text."
reading.note_no_answer_heading: "No column is headed \"Answer\"."
reading.note_option_columns: "Columns {first} to {last} are taken for options, and column {column} for the right one."
reading.note_options_sorted: "The options are sorted, so that the right one is not always the first."
reading.note_unused_column: "Column {column} ({name}) is left out."
reading.note_unused_columns: "Columns {columns} are left out." # a list of reading.column_named
reading.note_sheet: "The questions are from the sheet {sheet}."
reading.note_sheet_of_several: "The questions are from the sheet {sheet}. Left out: {others}." # the names of the other sheets

# Offers. Each is a button, below a note or a refusal, that reads the file again in another way.
reading.offer_as_question: "read it as a question" # the line that was taken for a heading
reading.offer_as_heading: "take it for a heading" # the line that was read as a question
reading.offer_keep_whole: "keep them whole" # the lines
reading.offer_keep_each_whole: "keep each line whole"
reading.offer_ask_each_line: "ask each line as it is"
reading.offer_split: "split them there" # the lines, at the separator
reading.offer_split_too: "split there too" # at the commas between digits
reading.offer_answers_below: "read them so" # with each answer on the line below its question
reading.offer_by_letter: "go by letter and not by text"
reading.offer_by_number: "go by number and not by text"
reading.offer_count_from_one: "count from 1"
reading.offer_no_options: "leave the options out"
reading.offer_ask_column: "ask column {column} instead"
reading.offer_answer_column: "take column {column} for the answers"
reading.offer_other_column: "take column {column} instead" # for the answers
reading.offer_answer_column_anyway: "take column {column} for the answers all the same"
reading.offer_first_option: "take column {column} for the answers, if it always has the right one"
reading.offer_key_column: "let column {column} say it" # say which option is right
reading.offer_picture_column: "take column {column} for the pictures"
reading.offer_only_pictures: "ask only the pictures, with column {column} for the answers"
reading.offer_no_pictures: "read it as text" # the column that was taken for pictures
reading.offer_sheet: "read {sheet} instead"

# Refusals of a file. Each says what is wrong and then what to do, and may follow a place.
reading.file_too_large: "the file is past the limit of {megabytes} MB: use a smaller one"
reading.is_picture: "this is a picture: to ask it, give the folder that holds it; to use the words on it, type them into a file of plain text"
reading.is_compressed: "this is a compressed file: unpack it first"
reading.is_pdf: "this is a PDF, and nothing is read from those: copy or type what it shows into a file of plain text"
reading.is_binary: "this is a binary file or rich text, perhaps a workbook or a document: save it as CSV or plain text"
reading.undecodable: "the text cannot be decoded: save it as UTF-8"
reading.control_character: "the control character {character} makes this a binary file: remove it, or give a file of plain text"
reading.false_utf8: "the file is marked as UTF-8 but is not: save it again as UTF-8"
reading.is_lesson: "this is a whole lesson, and no list of questions: open it as a lesson, on the page or by `snakes lesson`"
reading.is_data: "this is JSON, XML or a document's own code, and no list of questions: copy the questions into a spreadsheet, or type them one to a line; or export them as CSV, .xlsx, Aiken or GIFT"
reading.is_code: "this looks like a program, YAML or a board file, and no list of questions: copy the questions into a spreadsheet, or type them one to a line; or export them as CSV, .xlsx, Aiken or GIFT"
reading.is_damaged: "this workbook is damaged or cut short: download it again, or open it and save it again as .xlsx or as CSV UTF-8"
reading.is_old_office: "this is an old Office file, such as .xls or .doc, or one with a password: save a workbook as .xlsx with no password, or a document as plain text"
reading.is_other_workbook: "this is a workbook of another kind, such as .ods, .xlsb or Numbers: open it, and save or export it as .xlsx or as CSV UTF-8" # Numbers is Apple's program
reading.is_anki_package: "this is an Anki package: in Anki, export it as \"Notes in Plain Text\"" # as Anki's menu has it
reading.is_zip: "this is a document or a zip file, and no workbook: copy its questions into plain text or a spreadsheet, or unpack it"
reading.workbook_too_large: "the workbook unzips to more than the limit of {megabytes} MB: copy the questions into a new workbook, or save their sheet as CSV UTF-8"
reading.workbook_too_full: "the workbook is past the limit of {limit} rows, cells and styles, counting empty ones that are formatted: copy the questions into a new workbook, or save their sheet as CSV UTF-8" # the limit is 500,000
reading.cell_too_long: "a cell is far past the limit of {limit} letters: copy the questions into a new workbook, or save their sheet as CSV UTF-8" # the limit is 1,000
reading.no_questions: "there are no questions in it: write one to a line, or a column of them"
reading.no_questions_left: "there are no questions in it: write one to a line, or a column of them. {remark}" # a place, and why it is left out
reading.many_questions: "there are more questions than the limit of {limit}: split them into several files"
reading.many_lines: "there are more lines than the limit of {limit}: keep only those with questions"
reading.many_columns: "there are more columns than the limit of {limit}: keep only those with questions, options and answers"

# Refusals of a question.
reading.many_options: "the question has more options than the limit of {limit}: remove some"
reading.question_empty: "the question is empty: write it, or remove its answer"
reading.question_too_long: {one: "the question {question}, or its answer, is past the limit of {count} letter: shorten it", other: "the question {question}, or its answer, is past the limit of {count} letters: shorten it"}
reading.question_control: "the question {question} holds a control character: type it again"
reading.numbered_empty: "question {number} is empty: write it, or remove its answer"
reading.numbered_too_long: {one: "question {number} {question}, or its answer, is past the limit of {count} letter: shorten it", other: "question {number} {question}, or its answer, is past the limit of {count} letters: shorten it"}
reading.numbered_control: "question {number} {question} holds a control character: type it again"
reading.bad_picture_name: "{name} is too long for the name of a picture, or holds a line break or a control character: type it again"
reading.no_picture: "this row has neither a picture nor a question: name its picture, or remove the row"
reading.letter_or_text: "the answer {answer} may be one option's letter or another's text: write the right one's letter and text, as in \"B) Paris\""
reading.number_or_text: "the answer {answer} may be one option's number or another's text: write the right one's letter and text, as in \"B) Paris\""
reading.no_key: "nothing says which option of {question} is right: {advice}" # one of the four reading.write_ below
reading.bad_key: "the answer {answer} does not tell one of the options of {question}: {advice}" # one of the four reading.write_ below
reading.write_letter: "write the right one's letter" # the right option's
reading.write_number: "write the right one's number"
reading.write_text: "write the right one's text"
reading.write_text_or_letter: "write the right one's text, or just {letter} for the first; put commas between several"
reading.answer_alone: "the answer {answer} has no question of its own above it: write one, or remove the answer"
reading.last_line_alone: "this last line has no answer below it: give every question one, or remove a title"
reading.key_line: "{text} is in the answer key, but is not one numbered answer: number the questions and the answers alike, with one answer to a line, or put \"Answer: …\" below each question"
reading.key_number: "answer {number} of the key does not belong to just one question: number the questions and the answers alike, with one answer to a line, or put \"Answer: …\" below each question"
reading.gift_braces: "this GIFT question has a { or } too many: close its answers with }, leave no blank line inside it, and write \\{ or \\} for a brace in its text" # GIFT is a format of Moodle's
reading.gift_brace_in_answers: "the answers of this GIFT question have a brace in them: write \\{ or \\} for it"
reading.gift_none_right: "no answer of this GIFT question is marked as right: put = before the right one"
reading.anki_headers: "this is an export from Anki, but its headers do not fit its rows: export it again, or remove the lines that start with #"

# Refusals of a table.
reading.open_quote: "a quote here is never closed, so it runs over the next lines: close it, or remove it" # a quotation mark
reading.wide_row: {one: "this row has more than the table's {count} column: if its text holds the separator, put that text in double quotes", other: "this row has more than the table's {count} columns: if its text holds the separator, put that text in double quotes"}
reading.no_ask_column: "no column holds the questions: head one \"Question\""
reading.keyless: "columns {first} to {last} look like options, and nothing says which is right: add a column with the right one's letter"
reading.keyless_headed: "columns {first} to {last} look like options, and nothing says which is right: add a column with the right one's letter, headed \"Correct answer\""
reading.keys_tell_nothing: "the answers in column {column} tell none of the options: write the right one's letter, number or text in each row"
reading.index: "an index may count from 0 or from 1: write the right options' letters"
reading.row_for_each_option: "the table seems to have a row for each option: give each question one row, with a column for each option"
reading.pairs_to_match: "the two columns seem to be for matching, so they are not in step: put each answer beside its question"
reading.side_by_side: "the questions seem to stand in several columns: put them below one another"
reading.sums_in_pieces: "each sum seems to be spread over several columns: put the whole of it in one" # a sum such as 3 + 4
reading.two_tables: "two tables of questions stand side by side: put one below the other"

# Refusals of a correction.
reading.no_such_column: "there is no column {name}: give a number from 1 to {last}"
reading.no_such_heading: "there is no column {name}: give a number from 1 to {last}, or the heading {headings}" # a list with "or"
reading.same_column: "column {column} cannot hold both the questions and the answers: name another for one of them"
reading.same_picture_column: "column {column} cannot hold the pictures as well as the questions or the answers: name another for one of them"
reading.no_columns: "this is not read as a table, so it has no columns to name: name none, or name the separator that parts its lines"
reading.no_anki_pictures: "no pictures are read from an export from Anki: name no column for them"
reading.no_such_separator: "no line has the separator {separator}: name the one that stands between a question and its answer"
reading.no_such_sheet: "there is no sheet {sheet}: name {sheets}" # a list with "or"
reading.no_sheets: "this is text and no workbook, so it has no sheets: name none"
reading.heading_and_not: "the first row cannot be a heading and not be one: say one of the two"
reading.no_such_way: "the right option cannot be told by {way}: say number, letter or text" # the last three are typed in English
