-- @ABOUT
local width, height, jumps, x, y = io.read("n", "n", "n", "n", "n", "l")

-- @CLUE
for clue in io.lines() do
  io.stderr:write(("%dx%d, %d jumps: %s\n"):format(width, height, jumps, clue))

  -- @SEARCH
  x = (x + 1) % width
  y = (y + 1) % height
  print(x .. " " .. y)
end
