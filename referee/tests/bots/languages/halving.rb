STDOUT.sync = true
width, height = gets.split.map(&:to_i)
gets
x, y = gets.split.map(&:to_i)
left, right, top, bottom = 0, width - 1, 0, height - 1
while (clue = gets)
  bottom = y - 1 if clue.include?("U")
  top = y + 1 if clue.include?("D")
  right = x - 1 if clue.include?("L")
  left = x + 1 if clue.include?("R")
  x, y = (left + right) / 2, (top + bottom) / 2
  puts "#{x} #{y}"
end
