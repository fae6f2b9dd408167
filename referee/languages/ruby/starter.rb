# @ABOUT
STDOUT.sync = true # the judge needs each answer at once

width, height = gets.split.map(&:to_i)
jumps = gets.to_i
x, y = gets.split.map(&:to_i)

loop do
  # @CLUE
  clue = gets.chomp
  warn "#{width}x#{height}, #{jumps} jumps: #{clue}"

  # @SEARCH
  x = (x + 1) % width
  y = (y + 1) % height
  puts "#{x} #{y}"
end
