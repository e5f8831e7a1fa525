# The words that point at frames. docs/settings.md says how a bot replaces them.
ordinals:
  - [first, 1st, number one, number 1, option one, option 1, "#1", the former]
  - [second, 2nd, number two, number 2, option two, option 2, "#2"]
  - [third, 3rd, number three, number 3, option three, option 3, "#3"]
  - [fourth, 4th, number four, number 4, option four, option 4, "#4"]
  - [fifth, 5th, number five, number 5, option five, option 5, "#5"]
  - [sixth, 6th, number six, number 6, option six, option 6, "#6"]
  - [seventh, 7th, number seven, number 7, option seven, option 7, "#7"]
  - [eighth, 8th, number eight, number 8, option eight, option 8, "#8"]
  - [ninth, 9th, number nine, number 9, option nine, option 9, "#9"]
  - [tenth, 10th, number ten, number 10, option ten, option 10, "#10"]
  - [eleventh, 11th, number 11, option 11, "#11"]
  - [twelfth, 12th, number 12, option 12, "#12"]
  - [thirteenth, 13th, number 13, option 13, "#13"]
  - [fourteenth, 14th, number 14, option 14, "#14"]
  - [fifteenth, 15th, number 15, option 15, "#15"]
  - [sixteenth, 16th, number 16, option 16, "#16"]
  - [seventeenth, 17th, number 17, option 17, "#17"]
  - [eighteenth, 18th, number 18, option 18, "#18"]
  - [nineteenth, 19th, number 19, option 19, "#19"]
  - [twentieth, 20th, number 20, option 20, "#20"]
numbers: [[one], [two], [three], [four], [five], [six], [seven], [eight], [nine], [ten]]
last: [last, the final, the latter]
before_last: [penultimate, next to last, next-to-last, last but one, the one before last, the one before the last]
other: [the other, other one, that other]
all: [both, them, all of them, them all, all of these, all of those, the others, all two, all three, all four, all five,
  these two, those two, compare all, compare these, compare those]
back: [back, previous, the one before, earlier one]
something_else: [something else, none of these, none of those, none of them, neither]
not: [not, except, anything but, all but, other than, rather than, instead of]
corrections: ["no", wait, sorry, oops, actually, or rather, i mean, i meant, make that]
separators: [and, ","]
or: [or]
fillers: [the, a, an, one, that, please, i, mean, meant, for]
ignore: [a second, one second, second thought, second thoughts, second hand, second-hand, second class,
  first of all, at first, first class, first name, first time, first day, first night, first thing,
  first floor, second floor, third floor,
  at last, last minute, last name, last day, last night, last week, last month, last year, last thing, last question,
  does it last, will it last, does that last, does this last, the other day, the other hand,
  money back, and back, flight back, fly back, way back, be back, i get back, we get back, i come back, we come back,
  call me back]
it: [it, them]
the: [the, my]
