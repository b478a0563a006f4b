-- Shows a game's characters in Ponder. Copy this file. It needs LuaSocket, which is part of LÖVE.
local socket = require("socket")

local MAX_EDITORS = 8
local MAX_UNSENT = 256 * 1024
local WINDOWS = package.config:sub(1, 1) == "\\"

local Link = {}
Link.__index = Link

-- These two return false if the editor has disconnected.
local function drain(editor)
  local _, problem = editor.socket:receive(16 * 1024)
  return problem == nil or problem == "timeout"
end

local function flush(editor)
  if editor.unsent == "" then return true end
  local sent, problem, partly = editor.socket:send(editor.unsent)
  editor.unsent = editor.unsent:sub((sent or partly) + 1)
  return problem == nil or problem == "timeout"
end

function Link.new()
  return setmetatable({ editors = {} }, Link)
end

--- Listens on 127.0.0.1 and returns the port: 7420 unless one is given, and a free one for 0.
--- Returns nil and the reason if it cannot, as when the port is taken. The other calls then do nothing.
function Link:listen(port)
  self:close()
  local listener, problem = socket.tcp4()
  if not listener then return nil, problem end
  -- A restarted game gets its port back at once. On Windows the option would let two games share a port.
  listener:setoption("reuseaddr", not WINDOWS)
  listener:settimeout(0)
  local ok
  ok, problem = listener:bind("127.0.0.1", port or 7420)
  if ok then ok, problem = listener:listen(MAX_EDITORS) end
  if not ok then
    listener:close()
    return nil, problem
  end
  self.listener = listener
  local _, bound = listener:getsockname()
  return tonumber(bound)
end

--- Call it once a tick. It accepts editors, drops closed connections, and sends queued frames.
function Link:poll()
  local editors = self.editors
  local joined = self.listener and #editors < MAX_EDITORS and self.listener:accept()
  if joined then
    joined:settimeout(0)
    editors[#editors + 1] = { socket = joined, unsent = "" }
  end
  for i = #editors, 1, -1 do
    if not (drain(editors[i]) and flush(editors[i])) then
      table.remove(editors, i).socket:close()
    end
  end
end

--- While this is false, do not spend time on writing frames.
function Link:attached()
  return #self.editors > 0
end

--- Sends one JSON object to every editor. One that has fallen behind skips the whole frame.
function Link:send(frame)
  for _, editor in ipairs(self.editors) do
    if #editor.unsent < MAX_UNSENT then
      editor.unsent = editor.unsent .. frame .. "\n"
      flush(editor) -- If that fails, so does the next poll's.
    end
  end
end

--- Closes every connection and frees the port.
function Link:close()
  for _, editor in ipairs(self.editors) do editor.socket:close() end
  if self.listener then self.listener:close() end
  self.editors, self.listener = {}, nil
end

return Link
