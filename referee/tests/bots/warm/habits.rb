# Finds the bomb, but with the habit in $HABIT. It ends by itself within seconds.
HABIT = ENV.fetch("HABIT")
STDOUT.sync = true

def busy(seconds)
  stop = Time.now + seconds
  nil while Time.now < stop
end

def second_answer(line)
  case HABIT
  when /\Asays (.*)/ then puts Regexp.last_match(1)
  when "endless-line" then puts "7" * 100_000
  when "no-newline" then print line
  when "exits" then exit 3
  when "raises" then raise "no idea"
  when "returns" then exit
  when "closes-stdout" then [STDOUT.reopen(File::NULL), sleep(10)]
  when "sleeps" then sleep 10
  when "spins" then busy 10
  when "drips" then 500.times { [print(1), sleep(0.02)] }
  when "waits" then nil
  else answer line
  end
end

def answer(line)
  print line + { "crlf" => " \r\n", "twice" => "\n#{line}\n" }.fetch(HABIT, "\n")
end

raise "state carried over" if ENV.key?("HAS_PLAYED")

ENV["HAS_PLAYED"] = "yes"
case HABIT
when "slow-start" then sleep 0.5
when "floods-stderr" then 100.times { warn "x" * 999_999 }
when "children" then [spawn("sleep", "10"), spawn("sleep", "10", pgroup: true)]
when "deaf" then [puts("3 5\n3 6\n3 7"), exit]
end
width, height = gets.split.map(&:to_i)
gets
x, y = gets.split.map(&:to_i)
left, right, top, bottom = 0, width - 1, 0, height - 1
(1..).each do |turn|
  clue = gets
  top, bottom = clue["U"] ? [top, y - 1] : clue["D"] ? [y + 1, bottom] : [y, y]
  left, right = clue["L"] ? [left, x - 1] : clue["R"] ? [x + 1, right] : [x, x]
  x, y = (left + right) / 2, (top + bottom) / 2
  warn "turn #{turn}"
  turn == 2 ? second_answer("#{x} #{y}") : answer("#{x} #{y}")
  next unless left == right && top == bottom

  abort "after the game" if %w[returns-on-winning exits-on-winning].include?(HABIT)
  busy 10 if HABIT == "spins-on-winning"
end
