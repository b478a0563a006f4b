-- Works the link as EngineLinksTest tells it to, and answers each line with a number.
local link = require("ponder_link").new()
local sent = 0
for line in io.lines() do
  local verb, number = line:match("(%a+) (%d+)")
  number = tonumber(number)
  if verb == "poll" then link:poll() end
  if verb == "send" then
    link:send("{" .. sent .. "é" .. ("x"):rep(number) .. "}")
    sent = sent + 1
  end
  print(verb == "listen" and (link:listen(number) or 0) or link:attached() and 1 or 0)
  io.stdout:flush()
end
