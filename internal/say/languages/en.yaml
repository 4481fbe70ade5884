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
