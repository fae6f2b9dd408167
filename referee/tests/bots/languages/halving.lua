local width, height, _, x, y = io.read("n", "n", "n", "n", "n", "l")
local left, right, top, bottom = 0, width - 1, 0, height - 1
for clue in io.lines() do
  if clue:find("U") then bottom = y - 1 end
  if clue:find("D") then top = y + 1 end
  if clue:find("L") then right = x - 1 end
  if clue:find("R") then left = x + 1 end
  x, y = (left + right) // 2, (top + bottom) // 2
  print(x .. " " .. y)
end
