-- Runs a copy of a bot as if it were the user's file, which may be saved meanwhile: lua run.lua COPY FILE [--check]
local copy, file, checking = ...
local folder, name = file:match("^(.*[/\\])(.*)$")
local text = assert(io.open(copy)):read("a"):gsub("^#!", "--")

local function check(good, complaint)
  if not good then
    io.stderr:write(tostring(complaint), "\n")
    os.exit(1)
  end
  return good
end

local bot = check(load(text, "@" .. name))
if not checking then
  package.path = folder .. "?.lua;" .. package.path
  -- A file to load is looked for beside the bot.
  for _, loader in ipairs({ "dofile", "loadfile" }) do
    local original = _G[loader]
    _G[loader] = function(path, ...)
      return original(path and (path:match("^%a?:?[/\\]") and path or folder .. path), ...)
    end
  end
  _G.arg = { [0] = file }
  check(xpcall(bot, debug.traceback))
end
