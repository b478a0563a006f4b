-- Bees that gather nectar and keep clear of a wasp. main.lua runs this in LÖVE, and headless.lua without it.
local ai = require("bees") -- Exported from ../bees.ponder.json.
local link = require("ponder_link").new()

local THINK_EVERY = 0.1 -- seconds

local meadow = { time = 0, hive = { x = 2, y = 5 }, link = link }
local sinceThink = THINK_EVERY

local function makeTarget(id, kind, x, y, nectar)
  return { id = id, kind = kind, state = { position = { x = x, y = y }, nectar = nectar } }
end

meadow.targets = {
  makeTarget("clover", "flower", 6, 2, 0.8), makeTarget("poppy", "flower", 7, 8, 0.9),
  makeTarget("thistle", "flower", 10, 5, 1), makeTarget("cornflower", "flower", 13, 2, 1),
  makeTarget("daisy", "flower", 14, 8, 1), makeTarget("wasp", "wasp", 14, 5, 0),
}

local function makeBee(id, profile, energy)
  local state = { energy = energy, load = 0, position = { x = meadow.hive.x, y = meadow.hive.y } }
  return { id = id, cooldownEnds = 0, situation = { profile = profile, state = state, targets = meadow.targets } }
end

meadow.bees = {
  makeBee("Ada", "Careful", 100), makeBee("Bo", "Bold", 80), makeBee("Cleo", "Careful", 40), makeBee("Dot", "Bold", 10),
}

-- Flies toward a place, or away from it at a negative speed. Returns whether it is there.
local function fly(state, to, speed, dt)
  local at = state.position
  local dx, dy = to.x - at.x, to.y - at.y
  local distance = math.sqrt(dx * dx + dy * dy)
  if speed > 0 and distance < 0.4 then return true end
  local share = speed * dt / math.max(distance, 0.01)
  at.x = math.max(0.5, math.min(15.5, at.x + dx * share))
  at.y = math.max(0.5, math.min(9.5, at.y + dy * share))
  state.energy = math.max(0, state.energy - 4 * dt)
  return false
end

local actions = {}

function actions.Flee(state, wasp, dt)
  fly(state, wasp.position, -3.5, dt)
end

function actions.Gather(state, flower, dt)
  if fly(state, flower.position, 2.5, dt) then
    local sip = math.min(flower.nectar, 0.3 * dt)
    flower.nectar = flower.nectar - sip
    state.load = state.load + sip
  end
end

function actions.Unload(state, _, dt)
  if fly(state, meadow.hive, 2, dt) then state.load = 0 end
end

function actions.Rest(state, _, dt)
  if fly(state, meadow.hive, 2, dt) then state.energy = math.min(100, state.energy + 15 * dt) end
end

-- Exported code keeps no state, so the game keeps the current goal and its cooldown timer.
local function think(bee)
  local situation = bee.situation
  if meadow.time >= bee.cooldownEnds then situation.cooling = {} end
  local old, best = situation.current, ai.decide(situation)
  situation.current = best
  if not best or (old and old.task == best.task and old.target == best.target) then return end
  if old and old.task == "Gather" and best.task == "Flee" then
    table.insert(situation.cooling, old)
    bee.cooldownEnds = meadow.time + 6
  end
  bee.target = nil
  for _, target in ipairs(meadow.targets) do
    if target.id == best.target then bee.target = target.state end
  end
  print(("%7.1f  %s: %s %s"):format(meadow.time, bee.id, best.task, best.target or ""))
end

--- Takes the command line, which is [PORT [SPEED]].
function meadow.start(args)
  local port, speed = tonumber(args[1] or 7420), tonumber(args[2] or 1)
  if args[3] or not (port and port % 1 == 0 and port >= 0 and port <= 65535 and speed and speed > 0) then
    io.stderr:write("Usage: [PORT [SPEED]], with a port from 0 to 65535 and a speed above 0\n")
    os.exit(2)
  end
  local bound = link:listen(port)
  meadow.speed = speed
  meadow.status = bound and ("Listening on 127.0.0.1:%d"):format(bound)
    or ("Cannot listen on port %d; playing without Ponder"):format(port)
  io.stdout:setvbuf("no")
  print(meadow.status)
end

function meadow.update(dt)
  link:poll()
  for _, target in ipairs(meadow.targets) do
    if target.kind == "wasp" then
      target.state.position = { x = 10 + 4 * math.cos(meadow.time * 0.3), y = 5 + 3 * math.sin(meadow.time * 0.47) }
    else
      target.state.nectar = math.min(1, target.state.nectar + 0.06 * dt)
    end
  end
  for _, bee in ipairs(meadow.bees) do
    if sinceThink >= THINK_EVERY then
      think(bee)
      if link:attached() then link:send(ai.frame(bee.situation, bee.id, meadow.time)) end
    end
    if bee.situation.current then actions[bee.situation.current.task](bee.situation.state, bee.target, dt) end
  end
  sinceThink = sinceThink % THINK_EVERY + dt
  meadow.time = meadow.time + dt
end

return meadow
