-- The meadow with no window. Usage: luajit headless.lua [PORT [SPEED]], or lua5.4. See docs/engines.md.
package.path = arg[0]:gsub("[^/\\]*$", "?.lua;", 1) .. package.path

local socket = require("socket")
local meadow = require("meadow")

local TICK = 0.1 -- seconds

meadow.start(arg)
while true do
  meadow.update(TICK)
  socket.sleep(TICK / meadow.speed)
end
