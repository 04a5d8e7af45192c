### How the language writes numbers and dates, and how its players are used to playing. These are settings, and not
### sentences.

# In the language itself.
language-name = English
# The stored name of the built-in rule set that is offered first.
first-rules = classic
# "yes" shows a built-in rule set in the lettering of its own country, where it has one. The only such lettering is
# Cyrillic, across the columns of "russian".
traditional-lettering = no
decimal-sign = .
# Between groups of three digits. Write a no-break space as { "\u00A0" }.
thousands-sign = ,
number = { $number }
# $number is digits, perhaps after "<".
percent = { $number }%
# The month and the day have two digits.
date = { $year }-{ $month }-{ $day }
# The full screen's keys for yes and for no. y and n always work too.
key-for-yes = y
key-for-no = n
